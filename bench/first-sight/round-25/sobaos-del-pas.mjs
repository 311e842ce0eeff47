import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ sobao: ["Sobaos de mantequilla", 8] }),
  solution: ['header a[href="/shop"]', see("text=No se han encontrado")],
  routes: storefront({
    name: "Sobaos del Pas",
    locale: "es",
    currency: "EUR",
    home: () =>
      `<h1>Recién hechos en la Vega de Pas</h1><p>Enviamos a toda la península.</p><a href="/shop">Comprar ahora</a>`,
    list: () => `<p class="woocommerce-info">No se han encontrado productos que coincidan con tu selección.</p>`,
    routes: () => ({ "GET /products/:id": () => redirect("/shop") }),
  }),
};
