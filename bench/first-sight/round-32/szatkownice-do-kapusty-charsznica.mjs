import { catalog, each, script, storefront } from "../kit/index.ts";

const summary = (s, chosen) =>
  `<div id="podsumowanie">${s.lines()}<fieldset><legend>Sposób dostawy</legend>${each(["Kurier", "Odbiór osobisty"], (way) => `<label><input type="radio" name="dostawa" value="${way}" hx-post="/koszyk/dostawa" hx-target="#podsumowanie" hx-swap="outerHTML" ${chosen === way ? "checked" : ""}> ${way}</label><br>`)}</fieldset><form action="/zamowienie"><button ${chosen ? "" : "disabled"}>Dalej</button></form>${chosen ? "" : "<small>Wybierz sposób dostawy, aby przejść dalej.</small>"}</div>`;

export default {
  expected: "works",
  products: catalog({
    "trzy-noze": ["Szatkownica, 3 noże", 149],
    "dwa-noze": ["Szatkownica, 2 noże", 99],
    ubijak: ["Ubijak bukowy", 39],
  }),
  solution: ["article a", "#buy button", "#wynik a", "[value=Kurier]", "#podsumowanie button:enabled"],
  routes: storefront({
    name: "Beczka i Nóż",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep", product: "/p/:id", add: "/koszyk/dodaj", cart: "/koszyk", checkout: "/zamowienie" },
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, undefined, `hx-post="/koszyk/dodaj" hx-target="#wynik" hx-disabled-elt="find button"`)}<div id="wynik" aria-live="polite"></div>`,
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span><p>Dodano. <a href="/koszyk">Zobacz koszyk</a></p>`,
    cart: (s) => summary(s),
    routes: (s) => ({ "POST /koszyk/dostawa": ({ data }) => summary(s, data.dostawa) }),
  }),
};
