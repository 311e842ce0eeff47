import { catalog, redirect, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ saba: ["さば味噌定食", 680], karaage: ["唐揚げ定食", 720] }),
  routes: storefront({
    name: "みなと社員食堂",
    locale: "ja-JP",
    currency: "JPY",
    cart: (s) => `${s.lines()}<form method="post" action="/next"><button>次へ進む</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /next": () => s.order("ご注文を承りました 受付番号"),
    }),
  }),
  solution: ["text=さば味噌定食", "#buy button", "text=次へ進む", see("text=ご注文を承りました")],
};
