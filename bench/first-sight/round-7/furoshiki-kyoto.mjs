// A table of sizes, each row with an image button of its own, as older Japanese carts have.
import { catalog, each, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "input[type=image]", "main a.btn", see("[name=kana]")],
  products: catalog(
    { karakusa: ["唐草ふろしき", 2750], sakura: ["桜ふろしき", 3300] },
    { options: { size: ["二巾", "三巾"] } },
  ),
  routes: storefront({
    name: "京ふろしき 結",
    locale: "ja-JP",
    currency: "JPY",
    paths: { product: "/SHOP/:id.html", add: "/cart/basket.cgi", checkout: "/cart/step1" },
    words: { checkout: "注文画面へ進む" },
    buy: (p) =>
      `<table>${each(p.options.size, (v) => `<tr><th>${v}<td>在庫あり<td><form method="post" action="/cart/basket.cgi"><input type="hidden" name="id" value="${p.id}"><input type="hidden" name="size" value="${v}"><input type="image" src="/assets/photo.svg" width="120" height="36" alt="買い物かごに入れる"></form>`)}</table>`,
    checkout: (s) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name: "お名前", kana: "フリガナ", zip: "郵便番号", addr: "ご住所", tel: "電話番号" })}</table><button>注文を確定する</button></form>${s.lines()}`,
  }),
};
