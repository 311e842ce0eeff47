import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ setas: ["Cesta para setas", 38], lena: ["Cesto leñero", 72] }),
  solution: ["article a", "#buy button", see("text=Tu cesta está vacía")],
  routes: storefront({
    name: "Cesteiros de Lugo",
    locale: "es-ES",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, redirect("/cart")) }),
  }),
};
