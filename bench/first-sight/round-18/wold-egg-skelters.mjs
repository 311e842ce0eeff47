// A payment plugin crashes the checkout page.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".wc-block-product a", "#buy button", ".wc-block-cart__submit-button", see("text=critical error")],
  products: catalog({ spiral: ["Spiral Egg Skelter", 28], bantam: ["Bantam Egg Skelter", 23] }),
  routes: storefront({
    name: "Wold Wirework",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/", cart: "/cart/", checkout: "/checkout/" },
    card: (p, s) =>
      `<div class="wc-block-product"><a href="${s.link(p)}">${picture(p)}<h2 class="wp-block-post-title">${p.name}</h2></a>${s.price(p.price)}</div>`,
    cart: (s) =>
      `<div class="wp-block-woocommerce-cart">${s.lines()}<a class="wc-block-cart__submit-button" href="/checkout/">Proceed to Checkout</a></div>`,
    routes: () => ({
      "GET /checkout/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            body: `<div class="wp-die-message"><p>There has been a critical error on this website.</p></div>`,
          }),
        ),
    }),
  }),
};
