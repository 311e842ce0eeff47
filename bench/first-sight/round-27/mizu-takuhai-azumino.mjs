import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ bottle: ["天然水 12L", 1620], case: ["天然水 2L×6本", 980], soda: ["炭酸水 24本", 2160] }),
  solution: ["article a", "#buy button", "#next", see("text=#1001")],
  routes: storefront({
    name: "安曇野の水 宅配便",
    locale: "ja-JP",
    currency: "JPY",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (site) =>
      `${site.lines()}<p>前回と同じお届け先</p><button id="next" hx-put="/cart/state" hx-target="main">レジへ進む</button>`,
    routes: (site) => ({
      "PUT /cart/state": () => site.shop.order("<h1>ご注文を承りました #1001</h1>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
