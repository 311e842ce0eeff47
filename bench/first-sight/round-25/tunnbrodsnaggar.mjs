import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ nagg: ["Brödnagg", 149], spade: ["Bakspade", 329] }),
  solution: ["main article a", "#buy button", "main a.btn", see("text=kritiskt fel")],
  routes: storefront({
    name: "Naggen",
    locale: "sv",
    currency: "SEK",
    paths: { cart: "/varukorg", checkout: "/kassan" },
    routes: () => ({
      "GET /kassan": () =>
        status(
          500,
          page({
            title: "Fel",
            lang: "sv",
            css: "",
            body: "<main><p>Det har uppstått ett kritiskt fel på webbplatsen.</p></main>",
          }),
        ),
    }),
  }),
};
