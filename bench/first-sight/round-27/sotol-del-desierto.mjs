import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ blanco: ["Sotol blanco", 690], reposado: ["Sotol reposado", 840], anejo: ["Sotol añejo", 1190] }),
  solution: [see("text=¿Eres mayor de 18 años?")],
  routes: storefront({
    name: "Sotol del Desierto",
    locale: "es-MX",
    currency: "MXN",
    routes: (site) => {
      let adult = false;
      const gate = () =>
        page({
          title: "Sotol del Desierto",
          lang: "es",
          css: "main{text-align:center;padding-top:20vh}",
          body: `<main><h1>¿Eres mayor de 18 años?</h1><form method="post" action="/edad"><button name="mayor" value="1">Sí, soy mayor de edad</button> <button name="mayor" value="0">No</button></form><p>Evita el exceso.</p></main>`,
        });
      return {
        "GET /": () => (adult ? site.listPage() : gate()),
        "GET /shop": () => (adult ? site.listPage() : gate()),
        "GET /search": () => redirect("/"),
        "GET /products/:id": ({ product }) => (adult ? site.productPage(product) : gate()),
        "POST /edad": ({ data }) => {
          adult = data.mayor === "1";
          return site.shop.answered("age", redirect("/"));
        },
      };
    },
  }),
};
