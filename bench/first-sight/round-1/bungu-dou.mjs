// Element Plus in Japanese: a select, a message box after the add, and a page that offers sign-in or guest.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { nib: ["極細", "細字", "中字"] };
export default {
  expected: "works",
  solution: [
    "text=万年筆 しずく",
    ".el-select",
    'role=option[name="細字"]',
    "text=カートに入れる",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("text=お客様情報の入力"),
  ],
  products: [
    { id: "f120", name: "万年筆 しずく", price: 8800, options },
    { id: "g045", name: "ガラスペン 凪", price: 4950, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/ec/items",
      cart: "/ec/cart",
      add: "/ec/cart/in",
      checkout: "/ec/nonmember",
      order: "/ec/complete",
    }),
    "POST /ec/login": () => shop.sent("sign-in", {}),
    "GET /": () => page({ lang: "ja", title: "文具堂", head: APP }),
  }),
};
