// Lost item: the add answers with success and a Toastify message, and the cart stays empty.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "text=Añadir a la cesta", see(".toastify"), "header >> text=Cesta", see("text=está vacía")],
  products: catalog({ gordal: ["Aceituna gordal 1 kg", 8.5], manzanilla: ["Manzanilla con anchoa", 3.2] }),
  routes: storefront({
    name: "Aceitunas Sol",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    paths: { list: "/tienda", product: "/producto/:id", add: "/cesta/anadir", cart: "/cesta", checkout: "/pedido" },
    routes: (s) => ({ "POST /cesta/anadir": ({ data }) => s.shop.dropAdd(data.id, { ok: true, count: 1 }) }),
  }),
};
