// The database is down for every page but the cached home.
import { catalog, inputs, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), see("text=base de données")],
  products: catalog({ "moule-a-madeleines": ["Moule à madeleines", 19], "moule-a-canneles": ["Moule à cannelés", 34] }),
  routes: storefront({
    name: "Moules de Commercy",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    routes: () => {
      const down = () => status(500, "<h1>Erreur lors de la connexion à la base de données</h1>");
      return {
        "GET /product/:id/": down,
        "GET /shop/": down,
        "GET /search": down,
        "GET /cart/": down,
        "GET /checkout/": down,
        "POST /cart/": down,
      };
    },
  }),
};
