import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { mahaffa: ["مهفة خوص ملونة", 35], salla: ["سلة رطب بغطاء", 80] },
    { options: { color: ["طبيعي", "أحمر وأخضر"] } },
  ),
  solution: [
    "main a",
    ".p-select",
    "li:has-text('طبيعي')",
    "button:has-text('أضف للسلة')",
    "button:has-text('إتمام الطلب')",
    see("#mobile"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "سعفيات القطيف", lang: "ar", css: "", head: APP }),
  }),
};
