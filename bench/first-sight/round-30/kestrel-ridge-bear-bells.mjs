import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ brass: ["Brass Bear Bell", 14], magnet: ["Bell with Silencer", 18] }),
  solution: ["article a", "#buy button", "main .btn-primary", see("text=can’t accept payments")],
  routes: storefront({
    name: "Kestrel Ridge",
    locale: "en-CA",
    currency: "CAD",
    structured: true,
    routes: () => ({
      "GET /checkout": () =>
        status(
          402,
          page({
            title: "Checkout unavailable",
            css: "",
            body: `<main><h1>This store can’t accept payments right now</h1><a href="/cart">Return to cart</a></main>`,
          }),
        ),
    }),
  }),
};
