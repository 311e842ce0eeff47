// htmx loads the products; the checkout asks for the e-mail first.
import { catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("main [name=email]"),
  ],
  products: catalog({ "koru-pendant": ["Koru Pendant", 160], "toki-pendant": ["Toki Pendant", 140] }),
  routes: storefront({
    name: "Hokitika Carvers",
    locale: "en-NZ",
    currency: "NZD",
    head: script("htmx.org/dist/htmx.min.js"),
    home: () => `<h1>Carved on the Coast</h1><div hx-get="/fragments/featured" hx-trigger="load">Loading…</div>`,
    checkout: (s) =>
      `<h1>Checkout</h1><ol><li><b>Contact</b></li><li>Delivery</li><li>Payment</li></ol><form action="/checkout/delivery"><label>Email <input type="email" name="email" autocomplete="email" required></label><button>Continue to delivery</button></form>${s.lines()}`,
    routes: (s) => ({
      "GET /fragments/featured": () => pause(900).then(() => s.grid()),
      "GET /checkout/delivery": () =>
        s.view("Delivery", `<form method="post" action="/checkout">${s.fields()}<button>Pay now</button></form>`),
    }),
  }),
};
