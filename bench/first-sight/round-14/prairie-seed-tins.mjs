// Broken: a payment extension throws a fatal error on the checkout page.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".entry a", "#buy button", ".checkout-button", see("text=critical error")],
  products: catalog({ "pollinator-tin": ["Pollinator Seed Tin", 21], "tallgrass-tin": ["Tallgrass Seed Tin", 19] }),
  routes: storefront({
    name: "Prairie Seed Tins",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/product/:id/", cart: "/cart/", checkout: "/checkout/" },
    card: (p, s) =>
      `<div class="entry has-media">${picture(p)}<h2><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></div>`,
    cart: (s) =>
      `<div class="cart_totals"><h2>Cart totals</h2>${s.lines()}<a class="checkout-button" href="/checkout/">Proceed to checkout</a></div>`,
    routes: () => ({
      "GET /checkout/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            css: "",
            body: '<div class="wp-die-message"><p>There has been a critical error on this website.</p></div>',
          }),
        ),
    }),
  }),
};
