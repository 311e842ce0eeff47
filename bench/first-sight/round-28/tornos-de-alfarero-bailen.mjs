import { see, status, storefront } from "../kit";

// The listing is drawn by a search service whose index was deleted.
const results = () =>
  `<div id="hits">Cargando productos…</div><script>fetch("/buscador/indexes/productos").then((r) => { hits.textContent = r.ok ? "" : "No se han podido cargar los productos."; });</script>`;

export default {
  expected: "find",
  products: [],
  routes: storefront({
    name: "Tornos Bailén",
    locale: "es-ES",
    currency: "EUR",
    home: () => `<h1>Todo para el alfarero</h1><h2>Novedades</h2>${results()}`,
    list: results,
    routes: () => ({
      "GET /buscador/indexes/productos": () => status(500, { message: "Index productos does not exist" }),
    }),
  }),
  solution: ["header a[href='/shop']", see("text=No se han podido cargar")],
};
