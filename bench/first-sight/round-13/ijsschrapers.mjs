// The cart links to a checkout page that was renamed.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".begin-checkout-btn",
    see("text=Pagina niet gevonden"),
  ],
  products: catalog({ "messing-ijskrabber": ["Messing ijskrabber", 9], ruitdeken: ["Ruitdeken", 19] }),
  routes: storefront({
    name: "Krabber Direct",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/navigation/main",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-box"><a href="${s.link(p)}" title="${p.name}">${picture(p)}</a><p class="product-name">${p.name}</p><p class="product-price">${s.price(p.price)}*</p></div>`,
    cart: (s) => `${s.lines()}<a class="btn begin-checkout-btn" href="/checkout/register">${s.words.checkout}</a>`,
    routes: (s) => ({ "GET /checkout/register": () => status(404, s.view("404", "<h1>Pagina niet gevonden</h1>")) }),
  }),
};
