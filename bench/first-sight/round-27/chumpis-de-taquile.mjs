import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { calendario: ["Faja calendario", 140], fina: ["Faja fina", 85], pulsera: ["Pulsera tejida", 20] },
    { options: { largo: ["Corto", "Largo"] } },
  ),
  solution: [
    "article a",
    "button:text-is('Corto')",
    "text=Agregar a la bolsa",
    "text=Ir a pagar",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v1/products",
        cart: "/api/v1/cart",
        add: "/api/v1/cart/items",
        checkout: "/api/v1/checkout",
        order: "/api/v1/orders",
      },
      200,
    ),
    "GET /*": () => page({ title: "Chumpis de Taquile", lang: "es-PE", head: APP, css: "" }),
  }),
};
