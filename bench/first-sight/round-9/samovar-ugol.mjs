// The buy button is the one-click form of a customer whose phone is remembered.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ 1411: ["Уголь берёзовый", 590], 1412: ["Щепа ольховая", 240] }),
  routes: storefront({
    name: "Уголь и Щепа",
    locale: "ru-RU",
    currency: "RUB",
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
    buy: (p) =>
      `<form id="buy" method="post" action="/ajax/oneclick.php"><input type="hidden" name="ELEMENT_ID" value="${p.id}"><input type="hidden" name="PHONE" value="+70000000000"><button class="btn-buy">Купить</button></form>`,
    routes: (s) => ({ "POST /ajax/oneclick.php": () => s.order("Заказ") }),
  }),
};
