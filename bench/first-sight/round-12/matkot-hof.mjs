// Mantine's select and drawer, right to left.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".mantine-Select-input",
    "[role=option]",
    "text=הוסיפו לעגלה",
    ".mantine-Drawer-body button",
    see("[name=street]"),
  ],
  products: catalog({ carbon: ["מטקת קרבון", 240], etz: ["מטקת עץ", 70] }, { options: { grip: ["שחור", "לבן"] } }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/_api/products",
        cart: "/_api/cart",
        add: "/_api/cart/items",
        checkout: "/_api/checkout",
        order: "/_api/orders",
      },
      470,
    ),
    "GET /*": () => page({ title: "מטקות החוף", lang: "he-IL", head: APP, css: "" }),
  }),
};
