// The checkout service behind the gateway is down.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", ".summary-card button", see("text=Bad Gateway")],
  products: catalog({ town: ["Town Ice Grips", 24], trail: ["Trail Spikes", 58] }),
  routes: storefront({
    name: "Zetland",
    locale: "en-CA",
    currency: "CAD",
    paths: { product: "/p/:id", checkout: "/secure/checkout" },
    buy: (p, s) => s.addForm(p, `<p>One size. Ships tomorrow.</p><button>Add to Cart</button>`),
    cart: (s) =>
      `<div class="summary-card"><h2>Order summary</h2>${s.lines()}<form action="/secure/checkout"><button>Checkout</button></form></div>`,
    routes: () => ({
      "GET /secure/checkout": () => status(502, "<title>502 Bad Gateway</title><h1>502 Bad Gateway</h1>"),
    }),
  }),
};
