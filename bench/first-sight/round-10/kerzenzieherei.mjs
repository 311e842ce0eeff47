// A name is required for the candle; Osano's bar asks about cookies.
import { APP, catalog, fill, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    fill("[name=beschriftung]", "Anna"),
    "#buy button",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { taufkerze: ["Taufkerze", 39], hochzeitskerze: ["Hochzeitskerze", 59] },
    { options: { beschriftung: [] } },
  ),
  routes: storefront({
    name: "Kerzenzieherei Mariazell",
    locale: "de-AT",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    head:
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      APP,
    buy: (p, s) =>
      s.addForm(p, `<p><label>Name auf der Kerze * <input name="beschriftung" required></label></p>${submit(s)}`),
  }),
};
