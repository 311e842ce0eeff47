// A WooCommerce-like list adds by link, and a second link then appears on the card.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.waitForLoadState("networkidle"),
    ".add_to_cart_button",
    ".added_to_cart",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ paiolo: ["Paiolo in rame", 74], mestolo: ["Mestolo", 19] }),
  routes: storefront({
    name: "Rame Trentino",
    locale: "it-IT",
    currency: "EUR",
    head: APP,
    paths: { product: "/prodotto/:id", cart: "/carrello/", checkout: "/pagamento/" },
    card: (p, s) =>
      `<article><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><p>${s.price(p.price)}</p><a href="?add-to-cart=${p.id}" rel="nofollow" data-product_id="${p.id}" class="button add_to_cart_button">Aggiungi al carrello</a></article>`,
    routes: (s) => ({ "POST /": ({ data }) => ({ error: !s.shop.add(data.product_id), count: s.shop.count }) }),
  }),
};
