// Ant Design cards that are not links, hash routes, and a message after the add.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ant-card",
    ".ant-radio-button-wrapper",
    "text=Thêm vào giỏ",
    see(".ant-message-success"),
    "header a[href='#/gio-hang']",
    "text=Tiến hành đặt hàng",
    see("[name=street]"),
  ],
  products: catalog(
    { khan: ["Khăn lụa tơ tằm", 450000], cavat: ["Cà vạt lụa", 320000] },
    { options: { mau: ["Đỏ đô", "Xanh ngọc"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v1/san-pham",
      cart: "/api/v1/gio-hang",
      add: "/api/v1/gio-hang/them",
      checkout: "/api/v1/thanh-toan",
      order: "/api/v1/don-hang",
    }),

    "GET /*": () => page({ title: "Lụa Vạn Phúc", lang: "vi-VN", head: APP, css: "" }),
  }),
};
