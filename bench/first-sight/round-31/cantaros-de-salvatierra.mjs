import { catalog, see, status, storefront } from "../kit/index.ts";

const failure = () => status(500, "<h1>Error al establecer una conexión con la base de datos</h1>");

export default {
  expected: "find",
  products: catalog({ cantaro: ["Cántaro bruñido", 38], barril: ["Barril de campo", 26] }),
  solution: ["a:has-text('Ver el catálogo')", see("h1:has-text('base de datos')")],
  routes: storefront({
    name: "Alfarería Salvatierra",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/tienda", product: "/producto/:id", cart: "/carrito" },
    home: () =>
      `<h1>Barro bruñido a mano</h1><p>Cuatro generaciones junto al torno.</p><a href="/tienda">Ver el catálogo</a>`,
    routes: () => ({ "GET /tienda": failure, "GET /search": failure, "GET /producto/:id": failure }),
  }),
};
