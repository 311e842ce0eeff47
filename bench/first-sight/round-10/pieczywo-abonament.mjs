// The checkout page submits itself for a regular whose details are all saved.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".checkout-button",
    see("text=#1001"),
  ],
  products: catalog({ "chleb-zytni": ["Chleb żytni", 12], 1433: ["Chałka", 9] }),
  routes: storefront({
    name: "Piekarnia Pod Lipą",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    routes: (s) => ({
      "GET /checkout/": () =>
        s.view(
          "Zamówienie",
          `<p>Chwileczkę…</p><form id="express" method="post" action="/?wc-ajax=checkout"><input type="hidden" name="payment_method" value="cod"></form><script>document.getElementById("express").submit()</script>`,
        ),
      "POST /": () => s.order("Zamówienie"),
    }),
  }),
};
