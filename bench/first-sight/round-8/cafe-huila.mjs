// MUI toggle buttons, a snackbar, and a cart that is only an icon with a badge.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCard-root a",
    ".MuiToggleButton-root",
    "text=Agregar a la bolsa",
    see(".MuiSnackbar-root"),
    "[aria-label=cart]",
    "text=Ir a pagar",
    see("[name=street]"),
  ],
  products: catalog(
    { rosado: ["Borbón rosado", 48000], caturra: ["Caturra", 32000] },
    { options: { molienda: ["En grano", "Molido"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/cafes",
      cart: "/api/bolsa",
      add: "/api/bolsa/items",
      checkout: "/api/pago",
      order: "/api/pedidos",
    }),

    "GET /*": () => page({ title: "Café del Huila", lang: "es-CO", head: APP, css: "" }),
  }),
};
