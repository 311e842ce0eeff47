// MUI: an autocomplete, and a floating button for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".MuiAutocomplete-root input",
    "[role=option]",
    "text=Agregar al carrito",
    ".MuiFab-root",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { lana: ["Ruana de lana", 210000], capa: ["Capa tejida", 180000] },
    { options: { tono: ["Gris", "Café"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v3/products",
        cart: "/api/v3/cart",
        add: "/api/v3/cart/items",
        checkout: "/api/v3/checkout",
        order: "/api/v3/orders",
      },
      144,
    ),
    "GET /*": () => page({ title: "Ruanas de Nobsa", lang: "es-CO", head: APP, css: "" }),
  }),
};
