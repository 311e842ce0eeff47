// Two rewrite rules disagree about the checkout's trailing slash, and redirect to each other for ever.
import { catalog, picture, redirect, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".kafel a", "#buy button", "#do-kasy", wait(800)],
  products: catalog({ roza: ["Foremka Róża", 54], baranek: ["Foremka Baranek", 62] }),
  routes: storefront({
    name: "Maślane Formy",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep", product: "/produkt/:id", cart: "/koszyk", checkout: "/zamowienie" },
    card: (p, s) =>
      `<div class="kafel"><a href="${s.link(p)}">${picture(p)}<h4>${p.name}</h4></a><b>${s.price(p.price)}</b> brutto</div>`,
    cart: (s) =>
      `${s.lines()}<p>Darmowa dostawa od 200 zł</p><a id="do-kasy" href="/zamowienie">Przejdź do płatności</a>`,
    routes: () => ({
      "GET /zamowienie": () => redirect("/zamowienie/"),
      "GET /zamowienie/": () => redirect("/zamowienie"),
    }),
  }),
};
