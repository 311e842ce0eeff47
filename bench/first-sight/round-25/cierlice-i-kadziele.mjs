import { APP, catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { wrzeciono: ["Wrzeciono toczone", 59], motowidlo: ["Motowidło", 119], greple: ["Gręple ręczne", 149] },
    { options: { drewno: ["Buk", "Jesion", "Czereśnia"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    ".ts-control",
    '.ts-dropdown [data-value="Jesion"]',
    "#buy button",
    "#added a",
    "main a.button",
    "text=Zakupy bez rejestracji",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kądziel",
    locale: "pl",
    currency: "PLN",
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      stylesheet("tom-select/dist/css/tom-select.default.min.css") +
      APP,
    paths: { product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="drewno">* Drewno:</label><select id="drewno" name="drewno"><option value="">wybierz</option>${optionTags(p.options.drewno)}</select><p><button class="uk-button uk-button-primary">Do koszyka</button></p>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="added" uk-modal><div class="uk-modal-dialog uk-modal-body"><h3>Produkt dodany do koszyka</h3><button class="uk-button uk-modal-close">Kontynuuj zakupy</button> <a class="uk-button uk-button-primary" href="/pl/basket">Złóż zamówienie</a></div></div>`,
    cart: (s) => `${s.lines()}<a class="button uk-button uk-button-primary" href="/pl/basket/login">Zamawiam</a>`,
    routes: (s) => ({
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Mam już konto</h2><input name="mail" placeholder="E-mail"><input type="password" placeholder="Hasło"><button>Zaloguj się</button></form><div><h2>Kupuję pierwszy raz</h2><a class="uk-button uk-button-default" href="/pl/basket/step2">Zakupy bez rejestracji</a></div></div>`,
        ),
      "POST /pl/basket/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
};
