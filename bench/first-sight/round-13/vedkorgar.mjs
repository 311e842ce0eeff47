// The checkout redirects back to the cart.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".checkout-button",
    see("text=Sessionen har gått ut"),
  ],
  products: catalog({ vedkorg: ["Vedkorg", 890], barkorg: ["Bärkorg", 420] }),
  routes: storefront({
    name: "Korgmakarna i Våmhus",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    routes: (s) => ({
      "GET /checkout/": () => redirect("/cart/?expired=1"),
      "GET /cart/": ({ data }) =>
        s.cartPage(data.expired ? `<p role="alert" class="woocommerce-error">Sessionen har gått ut.</p>` : ""),
    }),
  }),
};
