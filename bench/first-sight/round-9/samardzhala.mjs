// A trade minimum of six is the quantity's default.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy [type=submit]",
    "input.go",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1201: ["Шарена сол", 4.2], 1202: ["Чубрица", 3.5] }),
  routes: storefront({
    name: "Самарджала",
    locale: "bg-BG",
    currency: "BGN",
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
        `<p>Минимално количество: 6 бр.</p><input type="number" name="quantity" min="6" value="6"><input type="submit" value="Купи">`,
      ),
  }),
};
