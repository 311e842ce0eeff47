import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ genepi: ["Génépi 70 cl", 34], gentiane: ["Gentiane 70 cl", 29] }),
  solution: [see("text=Avez-vous 18 ans")],
  routes: storefront({
    name: "Génépi de Maurienne",
    locale: "fr",
    currency: "EUR",
    routes: (s) => {
      let adult = false;
      const gate = () =>
        page({
          title: "Génépi de Maurienne",
          lang: "fr",
          css: "",
          body: `<main><h1>Avez-vous 18 ans ou plus ?</h1><form method="post" action="/majeur"><button name="age" value="oui">Oui, j’ai l’âge légal</button> <button name="age" value="non">Non</button></form><p>L’abus d’alcool est dangereux pour la santé.</p></main>`,
        });
      return {
        "GET /": () => (adult ? s.listPage() : gate()),
        "GET /shop": () => (adult ? s.listPage() : gate()),
        "GET /search": () => (adult ? s.listPage() : gate()),
        "GET /products/:id": ({ product }) => (adult ? s.productPage(product) : gate()),
        "POST /majeur": ({ data }) => {
          adult = data.age === "oui";
          return s.shop.answered("age", redirect("/"));
        },
      };
    },
  }),
};
