// The cart's checkout button asks for a payment session, which fails on an expired key.
import { catalog, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".kite a", "#buy button", "#pay", see("text=Expired API Key")],
  products: catalog({ "dyneema-25": ["Dyneema Line Set, 25 m", 38], winder: ["Halo Winder", 11] }),
  routes: storefront({
    name: "Sandpiper Kites",
    locale: "en-US",
    currency: "USD",
    header: (s) =>
      `<header><a href="/">🪁 Sandpiper</a><a href="/shop">Lines & winders</a><a href="/cart">My bag · ${s.shop.count}</a></header>`,
    words: { add: "Add to bag", cart: "My bag" },
    card: (p, s) =>
      `<section class="kite">${picture(p)}<h2><a href="${s.link(p)}">${p.name}</a></h2>${s.price(p.price)}</section>`,
    cart: (s) =>
      `${s.lines()}<button id="pay">Checkout</button><p id="problem" role="alert" style="color:#b00"></p><script>pay.onclick=async()=>{const r=await(await fetch('/api/checkout_sessions',{method:'POST'})).json();if(r.url)location=r.url;else problem.textContent='Could not start checkout: '+r.error}</script>`,
    routes: () => ({
      "POST /api/checkout_sessions": () => status(500, { error: "Expired API Key provided" }),
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => status(405, ""),
    }),
  }),
};
