// No way on: the checkout always sends the shopper back to the cart.
import { catalog, redirect, script, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    "text=Dodaj do koszyka",
    "text=Przejdź do kasy",
    wait(500),
    "text=Przejdź do kasy",
    wait(500),
    see("h1:text('Koszyk')"),
  ],
  products: catalog({ kubek: ["Kubek w kropki", 49], misa: ["Misa ręcznie malowana", 129] }),
  routes: storefront({
    name: "Ceramika Dom",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    paths: { list: "/sklep", product: "/produkt/:id", add: "/koszyk/dodaj", cart: "/koszyk", checkout: "/kasa" },
    buy: (p, s) =>
      `${s.addForm(p, `<button class="uk-button uk-button-primary">Dodaj do koszyka</button>`)}<ul uk-accordion><li><a class="uk-accordion-title" href="#">Opis</a><p class="uk-accordion-content">Kamionka, można myć w zmywarce.</p></li></ul>`,
    routes: () => ({ "GET /kasa": () => redirect("/koszyk") }),
  }),
};
