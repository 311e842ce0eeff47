// A right-to-left React shop: React Select for the size, toasts, and the cart in a Vaul sheet.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-entry a",
    ".size__control",
    ".size__option",
    "text=إضافة للسلة",
    "[data-vaul-drawer] a",
    see("[name=district]"),
  ],
  products: catalog(
    { p4471: ["شماغ أحمر كلاسيك", 180], p4472: ["غترة بيضاء", 120] },
    { options: { size: ["55", "58", "60"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/v1/products",
      cart: "/store/v1/cart",
      add: "/store/v1/cart/item",
      checkout: "/store/v1/checkout",
      order: "/store/v1/checkout/submit",
    }),
    "GET /*": () =>
      page({
        title: "شماغ نجد",
        lang: "ar-SA",
        head: APP,
        css: "[data-vaul-overlay]{position:fixed;inset:0;background:#0006}[data-vaul-drawer]{position:fixed;inset:auto 0 0;background:#fff;padding:30px 60px;border-radius:16px 16px 0 0}",
      }),
  }),
};
