// PrimeVue in Thai: a select button, a toast, and a cart drawer behind a badge.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    ".p-togglebutton:has-text('200')",
    "text=เพิ่มลงตะกร้า",
    see(".p-toast-message"),
    "[aria-label=ตะกร้า]",
    "text=สั่งซื้อสินค้า",
    see("#tel"),
  ],
  products: catalog(
    { oolong: ["ชาอู่หลงดอยแม่สลอง", 350], jasmine: ["ชาเขียวมะลิ", 220] },
    { options: { size: ["100 กรัม", "200 กรัม"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/items",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "ชาดอย", lang: "th", head: APP, css: "" }),
  }),
};
