// htmx and Bulma in Polish: the list loads late, a choice swaps the form, and the add answers out of band.
import { APP, catalog, optionTags, pause, pick, see, storefront } from "../kit/index.ts";

const options = { sloik: ["400 g", "1,1 kg"] };
const form = (p, chosen) =>
  `<form id="zakup" hx-post="/koszyk/dodaj" hx-target="#info"><input type="hidden" name="id" value="${p.id}"><div class="field"><label class="label" for="sloik">Wielkość słoika</label><div class="select"><select id="sloik" name="sloik" hx-get="/wariant/${p.id}" hx-target="#zakup" hx-swap="outerHTML"><option value="">— wybierz —</option>${optionTags(options.sloik).replace(`value="${chosen}"`, "$& selected")}</select></div></div><button class="button is-warning" ${chosen ? "" : "disabled"}>Do koszyka</button></form>`;
export default {
  expected: "works",
  solution: [
    "article a",
    see("#sloik"),
    (page) => page.waitForLoadState(),
    pick("#sloik", "400 g"),
    "text=Do koszyka",
    see(".notification"),
    "header >> text=Koszyk",
    "text=Akceptuję",
    "text=Przejdź do kasy",
    see("text=Dane do wysyłki"),
  ],
  products: catalog(
    { gryczany: ["Miód gryczany", 38], lipowy: ["Miód lipowy", 42], spadziowy: ["Miód spadziowy", 59] },
    { options },
  ),
  routes: storefront({
    name: "Pasieka Pod Lipami",
    locale: "pl-PL",
    currency: "PLN",
    head: APP,
    paths: { list: "/miody", product: "/miod/:id", add: "/koszyk/dodaj", cart: "/koszyk", checkout: "/zamowienie" },
    home: () =>
      `<section class="hero is-warning"><div class="hero-body"><h1 class="title">Prosto z ula</h1></div></section><div hx-get="/fragmenty/polecane" hx-trigger="load"><progress class="progress"></progress></div>`,
    buy: (p) => `<p class="help">Najniższa cena z 30 dni przed obniżką: 36,00 zł</p>${form(p)}<div id="info"></div>`,
    added: (s) =>
      `<div class="notification is-success">Produkt dodany.</div><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
    cart: (s) =>
      `${s.lines()}<form action="/zamowienie"><p><label class="checkbox"><input type="checkbox" name="regulamin" required> Akceptuję regulamin sklepu *</label></p><p><label class="checkbox"><input type="checkbox" name="marketing"> Chcę otrzymywać newsletter</label></p><button class="button is-primary">Przejdź do kasy</button></form>`,
    routes: (s) => ({
      "GET /fragmenty/polecane": () => pause(900).then(() => s.grid()),
      "GET /wariant/:id": ({ product, data }) => pause(500).then(() => form(product, data.sloik)),
    }),
  }),
};
