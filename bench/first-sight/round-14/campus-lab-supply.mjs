// Orders: “Checkout” runs a GraphQL mutation that charges the campus card.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["[role=listitem] a", "#buy button", "#go", see("text=Charged")],
  products: catalog({ "lab-notebook": ["Lab Notebook", 12], goggles: ["Splash Goggles", 9] }),
  routes: storefront({
    name: "Campus Supply",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/supplies", product: "/item/:id" },
    home: (s) =>
      `<h1>Course supplies</h1><div role="list" class="grid">${each(s.shop.products, (p) => `<div role="listitem">${picture(p, 150)}<a href="${s.link(p)}">${p.name}</a> ${s.price(p.price)}</div>`)}</div>`,
    cart: (s) =>
      `${s.lines()}<button id="go">Checkout</button><script>document.getElementById('go').onclick = async (e) => { await fetch('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query: 'mutation Advance { advanceCart { state } }' }) }); e.target.outerHTML = '<p>Charged to your campus card. Pick up at the counter.</p>'; };</script>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /graphql": () => s.shop.order({ data: { advanceCart: { state: "complete" } } }),
    }),
  }),
};
