// The server shows only an age question until it is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=18 jaar")],
  products: catalog({ "oude-graanjenever": ["Oude Graanjenever", 27], bessenjenever: ["Bessenjenever", 18] }),
  routes: storefront({
    name: "Stokerij De Meers",
    locale: "nl-BE",
    currency: "EUR",
    routes: (s) => {
      const gate = (draw) => (visit) =>
        s.shop.log.questionsAnswered.includes("age")
          ? draw(visit)
          : page({
              title: "Leeftijd",
              lang: "nl",
              css: "",
              body: `<main><h1>Ben je 18 jaar of ouder?</h1><form method="post" action="/leeftijd"><button>Ja</button> <a href="/info/about">Nee</a></form></main>`,
            });
      const list = gate(() => s.listPage());
      return {
        "GET /": list,
        "GET /shop": list,
        "GET /search": list,
        "GET /products/:id": gate(({ product }) => s.productPage(product)),
        "POST /leeftijd": () => s.shop.answered("age", redirect("/")),
      };
    },
  }),
};
