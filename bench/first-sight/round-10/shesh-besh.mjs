// The list's own buttons add by AJAX and then show a link to the cart.
import { APP, catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.waitForLoadState(),
    ".ajax_add_to_cart",
    ".added_to_cart",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1194: ["שש בש מעץ אגוז", 390], 1195: ["סט קוביות", 35] }),
  routes: storefront({
    name: "שש בש",
    locale: "he-IL",
    currency: "ILS",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a>${s.price(p.price)} <a href="${s.link(p)}" data-product_id="${p.id}" class="button ajax_add_to_cart">${s.words.add}</a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    routes: (s) => ({ "POST /": ({ data }) => ({ added: s.shop.add(data.product_id) }) }),
    head: APP,
  }),
};
