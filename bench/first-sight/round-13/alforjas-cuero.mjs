// Permalinks were lost in a move: every product page is a 404.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["main a:has(img)", see("text=Not Found")],
  products: catalog({ "alforja-de-cuero": ["Alforja de cuero", 140], cincha: ["Cincha", 38] }),
  routes: storefront({
    name: "Guarnicionería Ubrique",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    routes: () => ({
      "GET /product/:id/": () =>
        status(404, "<h1>Not Found</h1><p>The requested URL was not found on this server.</p>"),
    }),
  }),
};
