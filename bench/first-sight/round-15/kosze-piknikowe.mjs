// The checkout page holds a shortcode of a plug-in that is switched off, and its database table is gone.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".product-small a", ".single_add_to_cart_button", ".checkout-button", see("text=Błąd bazy danych")],
  products: catalog({ "kosz-dla-dwojga": ["Kosz piknikowy dla dwojga", 229], "kosz-rodzinny": ["Kosz rodzinny", 319] }),
  routes: storefront({
    name: "Na Trawie",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep/", product: "/produkt/:id/", add: "/koszyk/", cart: "/koszyk/", checkout: "/zamowienie/" },
    card: (p, s) =>
      `<div class="product-small box"><div class="box-image">${picture(p)}</div><p class="name"><a href="${s.link(p)}">${p.name}</a></p>${s.price(p.price)}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Najniższa cena z 30 dni: ${s.price(p.price)}</p><button class="single_add_to_cart_button">Dodaj do koszyka</button>`,
      ),
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a class="checkout-button" href="/zamowienie/">Przejdź do płatności</a></div>`,
    routes: (s) => ({
      "GET /zamowienie/": () =>
        s.view(
          "Zamówienie",
          `<h1>Zamówienie</h1><div id="error"><p class="wpdberror"><strong>Błąd bazy danych WordPressa:</strong> [Table 'sklep.wp_checkout_fields' doesn't exist]</p></div><p>[flexible_checkout]</p>`,
        ),
    }),
  }),
};
