// The add is an image button, and an alert confirms it.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy [type=image]",
    "input.go",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "zelak-10-l": ["Zelák 10 l", 890], "hrnek-s-modrou-glazurou": ["Hrnek s modrou glazurou", 190] }),
  routes: storefront({
    name: "Kunštátská keramika",
    locale: "cs-CZ",
    currency: "CZK",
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
    buy: (p, s) =>
      s.addForm(
        p,
        `<input name="quantity" value="1" size="2"> ks <input type="image" src="/assets/photo.svg" alt="Vložit do košíku" width="40">`,
        `onsubmit="alert('Zboží bylo vloženo do košíku')"`,
      ),
  }),
};
