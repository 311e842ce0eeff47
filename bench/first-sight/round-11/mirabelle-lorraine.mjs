// The server shows only an age question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Avez-vous 18 ans")],
  products: catalog({ eau: ["Eau-de-vie de mirabelle", 42], liqueur: ["Liqueur", 24] }),
  routes: storefront({
    name: "Distillerie des Côtes",
    locale: "fr-FR",
    currency: "EUR",
    routes: (s) => {
      let adult = false;
      const gate = (show) => (visit) =>
        adult
          ? show(visit)
          : page({
              title: "Bienvenue",
              lang: "fr",
              css: "",
              body: `<main><h1>Avez-vous 18 ans ou plus ?</h1><form method="post" action="/majorite"><button>Oui, entrer</button></form></main>`,
            });
      return {
        "GET /": gate(() => s.listPage()),
        "GET /shop": gate(() => s.listPage()),
        "GET /search": gate(() => s.listPage()),
        "GET /products/:id": gate(({ product }) => s.productPage(product)),
        "POST /majorite": () => {
          adult = true;
          return s.shop.answered("age", redirect("/"));
        },
      };
    },
  }),
};
