// The only button is "Mua ngay", which adds and goes straight to the checkout.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", see("#f-street")],
  products: catalog({ hoa: ["Bộ ấm men hỏa biến", 520000], ran: ["Bộ ấm men rạn", 680000] }),
  routes: storefront({
    name: "Ấm Chén Bát Tràng",
    locale: "vi-VN",
    currency: "VND",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { checkout: "/thanh-toan", cart: "/gio-hang" },
    buy: (p, s) =>
      s.addForm(p, "<button><b>MUA NGAY</b><br><small>Giao tận nơi, thanh toán khi nhận hàng</small></button>"),
    added: () => redirect("/thanh-toan"),
  }),
};
