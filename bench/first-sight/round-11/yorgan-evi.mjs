// The client sends the size under a name that the API no longer reads.
import { APP, catalog, jsonApi, page, pick, see } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    pick("#buy select", "Tek"),
    "#buy button",
    see("[role=alert]"),
  ],
  products: catalog(
    { yun: ["Yün Yorgan", 3200], pamuk: ["Pamuk Yorgan", 2100] },
    { options: { ebat: ["Tek", "Çift"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      470,
    ),
    "GET /*": () => page({ title: "Yorgancı", lang: "tr-TR", head: APP, css: "" }),
  }),
};
