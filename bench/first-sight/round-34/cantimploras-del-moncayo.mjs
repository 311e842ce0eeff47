import { catalog, see, status, storefront } from "../kit/index.ts";

/** The form still posts to the address that the shop had before it moved. */
export default {
  expected: "add",
  products: catalog({ cantimplora: ["Cantimplora forrada 1 L", 27], vaso: ["Vaso plegable", 8] }),
  solution: ["article a", "main form button", see("text=Página no encontrada")],
  routes: storefront({
    name: "Moncayo Monte",
    locale: "es",
    currency: "EUR",
    buy: (p) =>
      `<form method="post" action="/tienda-antigua/carro.php"><input type="hidden" name="id" value="${p.id}"><button>Añadir al carrito</button></form>`,
    routes: (s) => ({
      "POST /tienda-antigua/carro.php": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(404, s.view("404", "<h1>Página no encontrada</h1><p>Parece que aquí no hay nada.</p>")),
        ),
    }),
  }),
};
