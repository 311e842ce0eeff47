// A CookieConsent bar; an add returns to the product with a message that links the cart.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-cart",
    "button.checkout",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "pesto-genovese": ["Pesto genovese", 7.9], "salsa-di-noci": ["Salsa di noci", 6.5] }),
  routes: storefront({
    name: "Basilico di Prà",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" class="action primary checkout" onclick="location.href='${s.paths.checkout}'">${s.words.checkout}</button>`,
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div role="alert">Hai aggiunto l’articolo al tuo ${toCart(s)}.</div>`,
      ),
    head: APP,
  }),
};
