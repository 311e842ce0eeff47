import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ madder: ["Madder Dye Kit", 32], indigo: ["Indigo Vat Kit", 38], weld: ["Weld Dye Kit", 29] }),
  solution: [
    "article a",
    "#buy button",
    "main a.button",
    see("text=Your session has expired"),
    "main a.button",
    see("text=Your session has expired"),
  ],
  routes: storefront({
    name: "Copperas Dyeworks",
    locale: "en-CA",
    currency: "CAD",
    structured: true,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?expired=1"),
      "GET /cart": ({ data }) =>
        s.cartPage(data.expired ? `<p role="alert">Your session has expired. Please try checking out again.</p>` : ""),
    }),
  }),
};
