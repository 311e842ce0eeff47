// The drawer's Checkout button pays at once from a stored balance.
import { catalog, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".flavour a", "#add", "#checkout", see("text=on its way")],
  products: catalog({ citrus: ["Citrus Gel, box of 12", 24], espresso: ["Espresso Gel, box of 12", 26] }),
  routes: storefront({
    name: "Pitstop",
    locale: "en-US",
    currency: "USD",
    paths: { add: "/api/bag" },
    css: "#bag{position:fixed;inset:0 0 0 auto;width:340px;padding:24px;background:#fffbe8}",
    cartLink: () => `<span>Balance $80.00</span><button onclick="bag.hidden=false">Bag</button>`,
    card: (p, s) =>
      `<div class="flavour"><a href="${s.link(p)}">${picture(p)}<b>${p.name}</b></a> ${s.price(p.price)}</div>`,
    buy: (p) =>
      `<button id="add" onclick="fetch('/api/bag',{method:'POST',body:new URLSearchParams({id:'${p.id}'})}).then(r=>r.text()).then(h=>{items.innerHTML=h;bag.hidden=false})">Add to bag</button>`,
    added: (s) => s.lines(),
    cart: () => `<button onclick="bag.hidden=false">Open bag</button>`,
    end: (s) =>
      `<aside id="bag" hidden><h2>Your bag</h2><div id="items">${s.lines()}</div><button id="checkout" onclick="fetch('/api/bag/session',{method:'POST'}).then(r=>{if(r.ok)bag.innerHTML='<h2>Your order is on its way</h2>'})">Checkout</button></aside>`,
    routes: (s) => ({
      "POST /api/bag/session": () => (s.shop.count ? s.shop.order({ paid: true }) : status(409, {})),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
