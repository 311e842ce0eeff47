// Element Plus, right to left: a dialog for the product, and a drawer for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=عرض المنتج",
    ".el-select",
    ".el-select-dropdown__item",
    "text=أضف للسلة",
    "text=إتمام الطلب",
    see("[name=street]"),
  ],
  products: catalog(
    { raslan: ["دلة رسلان", 240], finjan: ["طقم فناجين", 85] },
    { options: { size: ["صغير", "كبير"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/items",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/checkout/submit",
    }),

    "GET /*": () => page({ title: "بيت الدلة", lang: "ar-SA", head: APP, css: "" }),
  }),
};
