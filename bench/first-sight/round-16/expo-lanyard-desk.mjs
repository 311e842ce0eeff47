// "Continue as guest" runs a mutation that completes the order for collection at the stand.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".merch a", "#buy button", "button:text-is('Checkout')", "text=Continue as guest", see("text=Order 1001")],
  products: catalog({ "woven-lanyard": ["Woven Lanyard", 6], "badge-reel": ["Badge Reel", 4] }),
  routes: storefront({
    name: "Expo Merch Desk",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/merch", product: "/merch/:id" },
    card: (p, s) =>
      `<div class="merch">${picture(p, 200)}<a href="${s.link(p)}">${p.name}</a> <mark>${s.price(p.price)}</mark></div>`,
    cart: (s) =>
      `${s.lines()}<button onclick="who.showModal()">Checkout</button><dialog id="who"><h2>How would you like to continue?</h2><a href="/info/about">Use my attendee badge</a> <button onclick="guest()">Continue as guest</button></dialog><script>async function guest(){const r=await(await fetch('/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({operationName:'GuestContinue',query:'mutation GuestContinue{checkoutComplete(guest:true){number}}'})})).json();who.textContent='Order '+r.data.checkoutComplete.number+' is waiting at Hall B.'}</script>`,
    routes: (s) => ({
      "POST /graphql": () => s.shop.order({ data: { checkoutComplete: { number: 1001 } } }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
