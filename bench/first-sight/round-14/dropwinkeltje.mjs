// WooCommerce blocks: the Store API behind a Preact cart and checkout.
import { APP, catalog, pause, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".wp-block-post-title a",
    ".single_add_to_cart_button",
    ".added_to_cart",
    ".wc-block-cart__submit-button",
    see("#shipping-postcode"),
  ],
  products: catalog({
    muntdrop: ["Muntdrop 500 g", 6.5],
    "dubbel-zout": ["Dubbel zout 500 g", 6.95],
    honingdrop: ["Honingdrop 500 g", 7.25],
  }),
  routes: storefront({
    name: "’t Dropwinkeltje",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    paths: {
      list: "/winkel/",
      product: "/product/:id/",
      add: "/wp-json/wc/store/v1/cart/add-item",
      cart: "/winkelwagen/",
      checkout: "/afrekenen/",
    },
    card: (p, s) =>
      `<div class="wc-block-product"><a href="${s.link(p)}">${picture(p)}</a><h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3><div class="wc-block-components-product-price">${s.price(p.price)}</div></div>`,
    buy: (p) => `<p class="stock in-stock">Op voorraad</p><div id="wc-add" data-product="${p.id}"></div>`,
    added: (s) => status(201, s.shop.cart),
    routes: (s) => ({
      "GET /winkelwagen/": () =>
        s.view("Winkelwagen", '<h1>Winkelwagen</h1><div id="wc-cart" class="wp-block-woocommerce-cart"></div>'),
      "GET /afrekenen/": () =>
        s.shop.count
          ? s.view("Afrekenen", '<h1>Afrekenen</h1><div id="wc-checkout" class="wp-block-woocommerce-checkout"></div>')
          : redirect("/winkelwagen/"),
      "GET /wp-json/wc/store/v1/cart": () => pause(500).then(() => s.shop.cart),
      "GET /wp-json/wc/store/v1/checkout": () => s.shop.checkout({ status: "checkout-draft", ...s.shop.cart }),
      "POST /wp-json/wc/store/v1/checkout": () => s.shop.order({ order_id: 4410 }),
    }),
  }),
};
