import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** Vuetify chips, a snackbar and a cart page. */
export default {
  expected: "works",
  products: catalog(
    { sanjacintera: ["Hamaca sanjacintera", 320000], silla: ["Silla hamaca", 190000] },
    { options: { choice: ["Sencilla", "Doble"] } },
  ),
  solution: [
    ".v-card",
    ".v-chip:has-text('Doble')",
    "text=Agregar al carrito",
    ".v-snackbar a",
    "text=Ir a pagar",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Telares San Jacinto",
        lang: "es-CO",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
