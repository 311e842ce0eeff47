// A cached page carries a stale nonce.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=Le lien suivi est expiré"),
  ],
  products: catalog({ "sabot-de-jardin": ["Sabot de jardin", 45], "sabot-decoratif": ["Sabot décoratif", 20] }),
  routes: storefront({
    name: "Saboterie du Morvan",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="_wpnonce" value="9f31c07a2e"><button>${s.words.add}</button>`),
    routes: (s) => ({
      "POST /cart/": ({ data }) => s.shop.dropAdd(data.id, status(403, "<p>Le lien suivi est expiré.</p>")),
    }),
  }),
};
