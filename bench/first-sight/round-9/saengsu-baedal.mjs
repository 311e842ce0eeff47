// The dialog after the add offers the usual delivery, and its OK sends the order.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", ".swal2-confirm", see("text=#1001")],
  products: catalog({ 1446: ["생수 2L 12병", 9900], 1447: ["탄산수 20병", 14900] }),
  routes: storefront({
    name: "맑은샘 생수",
    locale: "ko-KR",
    currency: "KRW",
    added: (s) => s.shop.cart,
    routes: (s) => ({ "POST /mypage/delivery/apply": () => s.shop.order({ no: 1001 }) }),
    head: APP,
  }),
};
