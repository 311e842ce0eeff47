// An old table layout whose buttons are images.
import { catalog, each, picture, see, storefront } from "../kit/index.ts";

const button = (alt) => `<input type="image" src="/assets/photo.svg" width="160" height="44" alt="${alt}">`;

export default {
  expected: "works",
  solution: ["main td a", "input[type=image]", "input[type=image]", see("[name=street]")],
  products: catalog({ keta: ["23桁そろばん", 7700], mini: ["携帯そろばん", 3300] }),
  routes: storefront({
    name: "播州そろばん堂",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      product: "/SHOP/:id.html",
      cart: "/cgi-bin/cart.cgi",
      checkout: "/cgi-bin/order.cgi",
      add: "/cgi-bin/cart.cgi",
    },
    home: (s) =>
      `<table border="1">${each(s.shop.products, (p) => `<tr><td>${picture(p, 90)}<td><a href="${s.link(p)}">${p.name}</a><td>${p.price}円（税込）`)}</table>`,
    buy: (p, s) => s.addForm(p, `数量 <input name="quantity" size="2" value="1"> 個 ${button("買い物かごに入れる")}`),
    cart: (s) => `${s.lines()}<form action="/cgi-bin/order.cgi">${button("注文画面へ")}</form>`,
    checkout: (s) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${s.fields("table")}</table>${button("注文する")}</form>`,
  }),
};
