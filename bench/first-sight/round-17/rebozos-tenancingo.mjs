// React-Bootstrap with react-select: the cart lives in the browser, and is copied to the server as it changes.
import { APP, catalog, page, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    ".tono__control",
    ".tono__option",
    "text=Agregar al carrito",
    "text=Iniciar compra",
    see("#colonia"),
  ],
  products: catalog(
    { ikat: ["Rebozo de ikat", 1850], bolita: ["Rebozo de bolita", 2400] },
    { options: { tono: ["Añil", "Grana", "Nogal"] } },
  ),
  routes: (shop) => ({
    "PUT /api/carrito/:id": ({ data }) => status(shop.add(data.id, data) ? 200 : 422, shop.cart),
    "GET /api/rebozos": () => shop.products,
    "GET /api/envio": () => (shop.count ? shop.checkout(shop.cart) : shop.cart),
    "POST /api/pedidos": () => shop.order({ folio: 318 }),
    "GET /*": () =>
      page({
        title: "Rebozos Doña Inés",
        lang: "es-MX",
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
      }),
  }),
};
