// A price list whose rows have add links.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Add to basket", "input.go", see("main input[name*=postcode]")],
  products: catalog({ "senior-hurley": ["Senior Hurley", 38], "sliotar-pack": ["Sliotar Pack", 24] }),
  routes: storefront({
    name: "Ash and Band",
    locale: "en-IE",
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
    home: (s) =>
      `<h1>Price list</h1><table>${each(s.shop.products, (p) => `<tr><td>${p.name}</td><td>${s.price(p.price)}</td><td><a rel="nofollow" href="/buy.php?item=${p.id}">Add to basket</a></td></tr>`)}</table>`,
    routes: (s) => ({
      "GET /buy.php": ({ data }) => {
        s.shop.add(data.item);
        return redirect(s.paths.cart);
      },
    }),
  }),
};
