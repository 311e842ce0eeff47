// Cartons come by the dozen; the basket page holds the checkout form itself.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 12,
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("main input[name*=postcode]")],
  products: catalog({ "pulp-egg-carton": ["Pulp Egg Carton", 0.6], "quail-egg-tray": ["Quail Egg Tray", 0.8] }),
  routes: storefront({
    name: "Henley Farm Supply",
    locale: "en-US",
    currency: "USD",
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
      `<h2>Checkout</h2>${s.lines()}<form method="post" action="/step1.php"><table>${s.fields("table")}</table><input type="submit" value="Submit Order"></form>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Qty (min. 12) <input type="number" name="quantity" min="12" step="12" value="12"></label><button>Add to Order</button>`,
      ),
    routes: (s) => ({ "GET /basket.php": () => (s.shop.count ? s.checkoutPage() : s.cartPage()) }),
  }),
};
