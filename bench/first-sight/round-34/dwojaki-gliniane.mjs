import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

/** A Choices list, a Tingle modal, and "order without registering". */
export default {
  expected: "works",
  products: catalog(
    { makutra: ["Makutra gliniana", 79], dwojaki: ["Dwojaki z pokrywkami", 95] },
    { options: { szkliwo: ["Miodowe", "Zielone"] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice[data-value=Zielone]",
    "#buy > button",
    ".tingle-btn--primary",
    "main button.important",
    "text=Złóż zamówienie",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Garncarnia Medynia",
    locale: "pl",
    currency: "PLN",
    paths: { list: "/pl/c/Ceramika/14", product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="szkliwo">* Szkliwo:</label><select id="szkliwo" name="szkliwo"><option value="">wybierz</option>${optionTags(p.options.szkliwo)}</select><button class="addtobasket">Do koszyka</button>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form method="post" action="/pl/basket">${s.lines()}<h3>Dostawa</h3><p><label><input type="radio" name="shipping" value="1" checked> Kurier 16,00 zł</label></p><p><label><input type="radio" name="shipping" value="2"> Odbiór w pracowni</label></p><button class="important">Zamawiam</button></form>`,
    routes: (s) => ({
      "POST /pl/basket": () => redirect("/pl/basket/step1"),
      "GET /pl/basket/step1": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><section><h2>Zakupy bez rejestracji</h2><p>Dane podasz w następnym kroku.</p><form action="/pl/basket/step2"><button>Złóż zamówienie</button></form></section><form method="post" action="/pl/login"><h2>Mam konto</h2><input name="mail" placeholder="E-mail"><input type="password" name="pass" placeholder="Hasło"><button>Zaloguj się</button></form></div>`,
        ),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/basket/step1")),
    }),
  }),
};
