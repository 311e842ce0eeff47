// The checkout dies on a function that PHP no longer has.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "input.go", see("text=Fatal error")],
  products: catalog({ "gartopf-10-liter": ["Gärtopf 10 Liter", 69], krauthobel: ["Krauthobel", 45] }),
  routes: storefront({
    name: "Steinzeug Manger",
    locale: "de-DE",
    currency: "EUR",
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
    routes: () => ({
      "GET /step1.php": () =>
        "<b>Fatal error</b>: Uncaught Error: Call to undefined function each() in <b>/www/includes/classes/order.php</b> on line <b>212</b>",
    }),
  }),
};
