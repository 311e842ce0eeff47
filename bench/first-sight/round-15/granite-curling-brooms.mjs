// The checkout is a separate service behind a proxy, and it is down.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".tile a", "#buy button", ".go-checkout", see("text=502 Bad Gateway")],
  products: catalog({ "carbon-broom": ["Carbon Curling Broom", 189], slider: ["Slip-on Slider", 29] }),
  routes: storefront({
    name: "Granite Curling",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/equipment", product: "/equipment/:id", checkout: "/secure/checkout" },
    card: (p, s) =>
      `<div class="tile"><a href="${s.link(p)}">${picture(p)}<span class="tile-name">${p.name}</span></a><p>${s.price(p.price)} CAD</p></div>`,
    buy: (p, s) => s.addForm(p, `<p>Ships from Winnipeg in two days.</p><button class="cta">Add to Cart</button>`),
    cart: (s) =>
      `<section aria-label="Order summary">${s.lines()}<a class="go-checkout" href="/secure/checkout">Checkout</a></section>`,
    routes: () => ({
      "GET /secure/checkout": () => status(502, "<title>502 Bad Gateway</title><h1>502 Bad Gateway</h1>"),
    }),
  }),
};
