// A plug-in update left every product page with a fatal error.
import { catalog, each, money, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".product-small a", see("text=kritischen Fehler")],
  products: catalog({
    nachtwaechter: ["Nachtwächter, bemalt", 19],
    postkutsche: ["Postkutsche", 54],
    schaefer: ["Schäfer mit Hund", 23],
  }),
  routes: (shop) => {
    const eur = money("de-DE", "EUR");
    return {
      "GET /": () =>
        page({
          title: "Zinnoffizin Kulmbach",
          lang: "de",
          css: "",
          body: `<header id="masthead"><a href="/">Zinnoffizin</a><a href="/warenkorb/">Warenkorb / 0,00 €</a></header><main><h1>Unsere Figuren</h1><div class="grid products">${each(shop.products, (p) => `<div class="product-small box"><a href="/produkt/${p.id}/">${picture(p)}<p class="name">${p.name}</p></a><span class="amount">${eur(p.price)}</span></div>`)}</div></main>`,
        }),
      "GET /warenkorb/": () =>
        page({
          title: "Warenkorb",
          lang: "de",
          css: "",
          body: `<main><p>Dein Warenkorb ist gegenwärtig leer.</p><a href="/">Zurück zum Shop</a></main>`,
        }),
      "GET /produkt/:id/": () =>
        status(
          500,
          page({
            title: "WordPress › Fehler",
            lang: "de",
            body: `<div class="wp-die-message"><p>Es gab einen kritischen Fehler auf deiner Website.</p></div>`,
          }),
        ),
    };
  },
};
