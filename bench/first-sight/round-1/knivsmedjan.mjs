// Error: under Turbo, the checkout's page always answers 500.
import { APP, catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    "text=Lägg i varukorgen",
    "text=Till kassan",
    see("text=something went wrong"),
    (tab) => tab.reload(),
    see("text=something went wrong"),
  ],
  products: catalog({ kockkniv: ["Kockkniv 21 cm", 1295], slojdkniv: ["Slöjdkniv", 349] }),
  routes: storefront({
    name: "Knivsmedjan",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    structured: true,
    paths: { list: "/knivar", product: "/knivar/:id", add: "/varukorg/rader", cart: "/varukorg", checkout: "/kassa" },
    routes: () => ({
      "GET /kassa": () =>
        status(
          500,
          page({
            title: "Error (500)",
            body: "<h1>We’re sorry, but something went wrong.</h1><p>If you are the application owner check the logs for more information.</p>",
          }),
        ),
    }),
  }),
};
