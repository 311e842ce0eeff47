// The checkout page was deleted, but the cart still links to it.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".type-product a", "#buy button", "text=Weiter zur Kasse", see(".error-404")],
  products: catalog({ dom: ["Ausstecher Aachener Dom", 6], printe: ["Printenform aus Birnbaum", 29] }),
  routes: storefront({
    name: "Keksausstecher Aachen",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/laden/", product: "/produkt/:id/", cart: "/warenkorb/", checkout: "/kasse__trashed/" },
    card: (p, s) =>
      `<div class="type-product instock"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a>${s.price(p.price)}<p class="wc-gzd-additional-info">inkl. 19 % MwSt.</p></div>`,
    cart: (s) =>
      `<div class="cart_totals"><h2>Warenkorb-Summe</h2>${s.lines()}<a class="checkout-button wc-forward" href="/kasse__trashed/">Weiter zur Kasse</a></div>`,
    routes: (s) => ({
      "GET /kasse__trashed/": () =>
        status(
          404,
          s.view(
            "Seite nicht gefunden",
            `<section class="error-404"><h1>Hoppla! Diese Seite konnte nicht gefunden werden.</h1></section>`,
          ),
        ),
    }),
  }),
};
