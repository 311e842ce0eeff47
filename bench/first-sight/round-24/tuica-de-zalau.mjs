import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

const gate = page({
  title: "Povarna Sălajului",
  lang: "ro",
  css: "main{text-align:center;margin-top:160px}",
  body: `<main><h1>Ai împlinit 18 ani?</h1><form method="post" action="/varsta"><button name="adult" value="1">Da, am peste 18 ani</button> <button name="adult" value="0">Nu am</button></form></main>`,
});

export default {
  expected: "find",
  products: catalog({ prune: ["Țuică de prune", 85], pere: ["Pălincă de pere", 120], afine: ["Afinată", 65] }),
  solution: [see("text=Ai împlinit 18 ani?"), "text=Nu am", see("text=doar adulților")],
  routes: storefront({
    name: "Povarna Sălajului",
    locale: "ro-RO",
    currency: "RON",
    routes: (s) => {
      let adult = false;
      const gated = (draw) => (visit) => (adult ? draw(visit) : gate);
      return {
        "GET /": gated(() => s.listPage()),
        "GET /shop": gated(() => s.listPage()),
        "GET /search": gated(() => s.listPage()),
        "GET /products/:id": gated(({ product }) => s.productPage(product)),
        "POST /varsta": ({ data }) => {
          adult = data.adult === "1";
          return s.shop.answered("age", adult ? redirect("/") : "<p>Site-ul este destinat doar adulților.</p>");
        },
      };
    },
  }),
};
