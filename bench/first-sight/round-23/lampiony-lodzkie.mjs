// Broken at checkout: the checkout page prints its shortcode, as the plugin that drew the form is gone.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".produkt a", "#buy button", "text=Przejdź do płatności", see("text=[flexible_checkout")],
  products: catalog({ azurowy: ["Lampion ażurowy", 59], witrazowy: ["Lampion witrażowy", 89] }),
  routes: storefront({
    name: "Lampiony Łódzkie",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep/", product: "/produkt/:id/", cart: "/koszyk/", checkout: "/zamowienie/" },
    card: (p, s) =>
      `<div class="produkt instock"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><ins>${s.price(p.price)}</ins></a></div>`,
    cart: (s) =>
      `<div class="cart_totals"><h2>Podsumowanie koszyka</h2>${s.lines()}<a class="checkout-button" href="/zamowienie/">Przejdź do płatności</a></div>`,
    routes: (s) => ({
      "GET /zamowienie/": () =>
        s.view(
          "Zamówienie",
          '<h1 class="entry-title">Zamówienie</h1><div class="entry-content"><p>[flexible_checkout id="2"]</p></div>',
        ),
    }),
  }),
};
