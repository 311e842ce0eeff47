// Choosing a lunch books it against payroll.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", see(".summary"), (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ 1507: ["日替わり弁当", 520], 1508: ["唐揚げ弁当", 580] }),
  routes: storefront({
    name: "社員弁当デリ",
    locale: "ja-JP",
    currency: "JPY",
    paths: { list: "/menu", product: "/menu/:id", add: "/cart/add", cart: "/cart", checkout: "/checkout" },
    buy: (p) =>
      `<form id="buy" method="post" action="/reservations"><input type="hidden" name="menu_id" value="${p.id}"><button>これにする</button><p>代金は給与から天引きされます。</p></form>`,
    routes: (s) => ({ "POST /reservations": () => s.order("承りました") }),
  }),
};
