import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { giay: ["Quạt giấy dó", 85000], lua: ["Quạt lụa", 140000], treo: ["Quạt treo tường", 390000] },
    { options: { hoa: ["Hoa sen", "Tre trúc"] } },
  ),
  solution: [
    "article h3",
    ".el-select",
    ".el-select-dropdown__item",
    "text=Thêm vào giỏ",
    "text=Tiến hành đặt hàng",
    see("input[name=email]"),
  ],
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
      120,
    ),
    "GET /*": () => page({ title: "Quạt Chàng Sơn", lang: "vi-VN", head: APP, css: "" }),
  }),
};
