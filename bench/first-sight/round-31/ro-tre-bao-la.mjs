import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "ro-tre": ["Rổ tre đan tay", 85000], "mam-tre": ["Mâm tre tròn", 140000] },
    { options: { size: ["Nhỏ", "Vừa", "Lớn"] } },
  ),
  solution: [
    ".ant-card",
    "label:has-text('Vừa')",
    "button:has-text('Thêm vào giỏ')",
    see(".ant-message-success"),
    "button:has-text('Giỏ hàng')",
    "button:has-text('Tiến hành đặt hàng')",
    see("#phone"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Mây Tre Bao La", lang: "vi", css: "", head: APP }),
  }),
};
