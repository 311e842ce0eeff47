// A payment plugin makes the WordPress checkout page fail.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".products-item a", "#buy button", ".checkout-button", see("text=critical error")],
  products: catalog({ "alto-chime": ["Alto Chime", 68], "bamboo-chime": ["Bamboo Chime", 34] }),
  routes: storefront({
    name: "Zephyr Chimes",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/shop/chimes/:id/", cart: "/cart/", checkout: "/checkout/" },
    card: (p, s) =>
      `<div class="products-item ast-article-post"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><ins>${s.price(p.price)}</ins></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<p class="stock in-stock">14 in stock</p><button class="single_add_to_cart_button">Add to cart</button>',
      ),
    cart: (s) => `<h2>Cart totals</h2>${s.lines()}<a class="checkout-button" href="/checkout/">Proceed to checkout</a>`,
    routes: () => ({
      "GET /checkout/": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            css: "",
            body: '<main class="wp-die-message"><p>There has been a critical error on this website.</p></main>',
          }),
        ),
    }),
  }),
};
