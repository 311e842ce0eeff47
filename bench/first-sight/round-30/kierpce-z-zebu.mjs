import { APP, catalog, inputs, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      damskie: ["Kierpce damskie tłoczone", 179],
      meskie: ["Kierpce ze sprzączką", 219],
      taneczne: ["Kierpce taneczne", 199],
    },
    { options: { rozmiar: ["37", "38", "39", "40"] }, soldOut: ["37"] },
  ),
  solution: [
    "article a",
    ".ts-control",
    '.ts-dropdown [data-value="39"]',
    "#buy button",
    ".tingle-btn--primary",
    "text=Zamawiam",
    "text=Złóż zamówienie bez rejestracji",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Kierpce z Zębu",
    locale: "pl-PL",
    currency: "PLN",
    paths: { product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    head: stylesheet("tom-select/dist/css/tom-select.css") + stylesheet("tingle.js/dist/tingle.min.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="rozmiar">* Rozmiar</label><select id="rozmiar" name="rozmiar"><option value="">wybierz</option>${optionTags(p.options.rozmiar, p.soldOut)}</select><p><button>Do koszyka</button></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<form method="post"><p><label><input type="radio" name="shipping" value="kurier" checked> Kurier 16,00 zł</label> <label><input type="radio" name="shipping" value="odbior"> Odbiór osobisty</label></p><button>Zamawiam</button></form>`,
    routes: (s) => ({
      "POST /pl/basket": () => redirect("/pl/basket/login"),
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Mam już konto</h2>${inputs("wrapped", { mail: "E-mail" })}<label>Hasło <input type="password" name="pass"></label><button>Zaloguj się</button></form><form action="/pl/basket/step2"><h2>Zakupy bez rejestracji</h2><button>Złóż zamówienie bez rejestracji</button></form></div>`,
        ),
      "POST /pl/basket/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
};
