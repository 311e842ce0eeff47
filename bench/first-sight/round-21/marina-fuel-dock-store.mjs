// Berth holders are billed monthly: "Review order" moves the cart to its last state with a PATCH.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "#review", see("text=charged to berth")],
  products: catalog({ "oil-2t": ["Two-Stroke Oil, 1 qt", 13], "ice-bag": ["Block Ice, 10 lb", 5] }),
  routes: storefront({
    name: "Cutler Marina Dock Store",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/stock", product: "/stock/:id" },
    home: (s) =>
      `<h1>Dock store</h1><table>${each(s.shop.products, (p) => `<tr><td>${picture(p, 70)}</td><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)}</td></tr>`)}</table>`,
    cart: (s) =>
      `<p>Berth C14</p>${s.lines()}<button id="review">Review order</button><script>review.onclick=()=>fetch('/api/carts/current',{method:'PATCH',headers:{'content-type':'application/json'},body:'{"state":"next"}'}).then(r=>r.json()).then(o=>review.outerHTML='<h2>Order '+o.number+' was charged to berth C14</h2>')</script>`,
    routes: ({ shop }) => ({
      "GET /checkout": () => redirect("/cart"),
      "PATCH /api/carts/current": () => shop.order({ number: 3307, state: "complete" }),
    }),
  }),
};
