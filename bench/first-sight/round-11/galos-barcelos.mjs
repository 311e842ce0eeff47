// Element Plus radio buttons and a drawer.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".el-radio-button",
    "#buy button",
    wait(700),
    ".el-drawer .el-button",
    see("[name=street]"),
  ],
  products: catalog(
    { medio: ["Galo de Barcelos", 22], musico: ["Figurado músico", 35] },
    { options: { cor: ["Preto", "Branco"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/loja/products",
        cart: "/api/loja/cart",
        add: "/api/loja/cart/items",
        checkout: "/api/loja/checkout",
        order: "/api/loja/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "Olaria do Galo", lang: "pt-PT", head: APP, css: "" }),
  }),
};
