// Broken: no carrier is set up, so the checkout sends everyone back to the cart.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".kafelek", "#buy button", "#dalej", see("text=Brak dostępnych metod dostawy")],
  products: catalog({ "frotte-szare": ["Skarpety frotte szare", 29], "frotte-paski": ["Skarpety frotte w paski", 32] }),
  routes: storefront({
    name: "Ciepła Stopa",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/skarpety",
      product: "/produkt/:id",
      add: "/koszyk/dodaj",
      cart: "/koszyk",
      checkout: "/zamowienie",
    },
    card: (p, s) =>
      `<a class="kafelek" href="${s.link(p)}">${picture(p, 190)}<b>${p.name}</b><br>${s.price(p.price)} / para</a>`,
    cart: (s) =>
      `${s.lines()}<form action="/zamowienie"><button id="dalej">Przejdź do realizacji zamówienia</button></form>`,
    routes: (s) => ({
      "GET /zamowienie": () => redirect("/koszyk?blad=dostawa"),
      "GET /koszyk": ({ data }) =>
        s.cartPage(
          data.blad
            ? '<div class="alert alert-danger" role="alert">Błąd: Brak dostępnych metod dostawy. Nie można złożyć zamówienia.</div>'
            : "",
        ),
    }),
  }),
};
