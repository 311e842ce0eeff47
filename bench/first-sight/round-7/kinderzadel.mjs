// An embedded shop: the whole store lives in an iframe on the owner's site.
import { catalog, page, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.frameLocator("iframe").locator("article a").first().click(),
    (page) => page.frameLocator("iframe").locator("#buy button").click(),
    (page) => page.frameLocator("iframe").locator("a.btn").click(),
    (page) => page.frameLocator("iframe").locator("#f-street").waitFor(),
  ],
  products: catalog({ voor: ["Voorzitje", 69], achter: ["Achterzitje", 89] }),
  routes: storefront({
    name: "Kinderzadel",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/embed/winkel", product: "/embed/artikel/:id", cart: "/embed/mand", checkout: "/embed/gegevens" },
    routes: () => ({
      "GET /": () =>
        page({
          title: "Kinderzadel",
          lang: "nl",
          css: "",
          body: `<header><b>Kinderzadel</b></header><main><h1>Onze webwinkel</h1><iframe title="Webwinkel" src="/embed/winkel" style="width:100%;height:900px;border:0"></iframe></main>`,
        }),
    }),
  }),
};
