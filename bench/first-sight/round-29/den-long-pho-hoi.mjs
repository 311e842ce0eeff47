import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { toi: ["Đèn lồng củ tỏi", 120000], tron: ["Đèn lồng tròn", 95000], dia: ["Đèn lồng đĩa bay", 150000] },
    { options: { mau: ["Đỏ", "Vàng", "Xanh ngọc"] } },
  ),
  solution: [
    "text=Đèn lồng củ tỏi",
    ".el-select",
    ".el-select-dropdown__item:has-text('Vàng')",
    "text=Thêm vào giỏ",
    "text=Tiến hành đặt hàng",
    see("[name=address]"),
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
      294,
    ),
    "GET /*": () => page({ title: "Đèn Lồng Phố Hội", lang: "vi", head: APP, css: "input{padding:0}" }),
  }),
};
