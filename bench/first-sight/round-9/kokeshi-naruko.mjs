// The checkout first offers sign-in, or buying without an account.
import { catalog, inputs, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "input.go",
    "text=会員登録せずに購入する",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1075: ["鳴子こけし 六寸", 3300], 1076: ["えじこ", 4400] }),
  routes: storefront({
    name: "鳴子こけし工房",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/katalog.php",
      product: "/item/:id.htm",
      add: "/basket.php",
      cart: "/basket.php",
      checkout: "/step1.php",
    },
    css: "body{font:13px Verdana}",
    card: (p, s) =>
      `<table border="1"><tr><td><a href="${s.link(p)}">${picture(p, 120)}</a></td><td><a href="${s.link(p)}"><b>${p.name}</b></a><br>${s.price(p.price)}</td></tr></table>`,
    cart: (s) =>
      `${s.lines()}<form action="${s.paths.checkout}"><input class="go" type="submit" value="${s.words.checkout}"></form>`,
    checkout: (s) =>
      `<h2>${s.words.details}</h2>${s.lines()}<form method="post"><table>${s.fields("table")}</table><input type="submit" value="${s.words.order}"></form>`,
    routes: (s) => ({
      "GET /step1.php": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><form method="post" action="/login">${inputs("wrapped", { login: "メールアドレス" })}<input type="password" name="pw"><button>ログイン</button></form><h2>初めてのお客様</h2><a href="/nonmember.php">会員登録せずに購入する</a>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/step1.php")),
      "GET /nonmember.php": () => s.checkoutPage(),
      "POST /nonmember.php": () => s.order(),
    }),
  }),
};
