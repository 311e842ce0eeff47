// The listing works, but every product page fails on a missing template.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".productbox-title", see("text=Unable to load template")],
  products: catalog({ Meisenkasten: ["Meisenkasten 32 mm", 24], Starenkobel: ["Starenkobel Lärche", 31] }),
  routes: storefront({
    name: "Nistkästen Eifel",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/Nisthilfen", product: "/Artikel/:id", cart: "/Warenkorb", checkout: "/Bestellvorgang" },
    card: (p, s) =>
      `<div class="productbox productbox-column">${picture(p)}<a class="productbox-title" href="${s.link(p)}">${p.name}</a><div class="price_wrapper">${s.price(p.price)} *</div></div>`,
    routes: () => ({
      "GET /Artikel/:id": () =>
        status(
          500,
          page({
            title: "Fehler",
            body: "<b>Fatal error</b>: Uncaught Smarty: Unable to load template 'file:productdetails/index.tpl' in <b>includes/src/Smarty/Template.php</b> on line <b>195</b>",
          }),
        ),
    }),
  }),
};
