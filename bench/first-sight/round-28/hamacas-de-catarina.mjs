import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { individual: ["Hamaca individual", 950], familiar: ["Hamaca familiar", 1690] },
    { options: { color: ["Crudo", "Turquesa", "Coral"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Hamacas Catarina", lang: "es-MX", css: "", head: APP }),
  }),
  solution: [
    "text=Ver detalle",
    ".p-select",
    "li:has-text('Coral')",
    "text=Agregar al carrito",
    "text=Continuar compra",
    see("[name=email]"),
  ],
};
