import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    "non-bai-tho": ["Nón bài thơ", 120000],
    "non-quai-thao": ["Nón quai thao", 260000],
    "non-la-sen": ["Nón lá sen", 180000],
  }),
  solution: ["article a", "#buy button", "main >> text=Thanh toán", see("text=Không tìm thấy trang")],
  routes: storefront({
    name: "Nón Làng Chuông",
    locale: "vi-VN",
    currency: "VND",
    paths: { list: "/san-pham", product: "/san-pham/:id", cart: "/gio-hang", checkout: "/thanh-toan-2" },
    routes: (s) => ({
      "GET /thanh-toan-2": () =>
        s.view(
          "404",
          `<h1>Không tìm thấy trang</h1><p>Trang bạn tìm đã bị xoá hoặc không tồn tại.</p><a href="/">Về trang chủ</a>`,
        ),
    }),
  }),
};
