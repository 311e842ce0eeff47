// Element Plus: items are added from the grid, and a message box asks about an account.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card button",
    ".el-drawer .el-button--success",
    ".el-message-box button:has-text('invité')",
    see("[name=ville]"),
  ],
  products: catalog({ l276: ["Lampe tempête galvanisée", 32], meche: ["Mèches plates, lot de 5", 4.5] }),
  routes: (shop) => ({
    "GET /": () =>
      page({ title: "Au Falot", lang: "fr", head: stylesheet("element-plus/dist/index.css") + APP, css: "" }),
    ...jsonApi(shop, {
      catalog: "/api/v2/shop/products",
      cart: "/api/v2/shop/orders/current",
      add: "/api/v2/shop/orders/current/items",
      checkout: "/api/v2/shop/orders/current/address",
      order: "/api/v2/shop/orders/current/complete",
    }),
  }),
};
