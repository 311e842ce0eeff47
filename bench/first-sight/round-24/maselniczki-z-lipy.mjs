import { catalog, each, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    owalna: ["Maselniczka owalna", 79],
    rzezbiona: ["Maselniczka rzeźbiona", 119],
    nozyk: ["Nożyk do masła", 19],
  }),
  solution: [
    "article a",
    "#buy button",
    "text=Paczkomat",
    "text=Zamawiam",
    "text=Zakupy bez rejestracji",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Lipowa Pracownia",
    locale: "pl-PL",
    currency: "PLN",
    paths: { product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/address" },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    buy: (p, s) =>
      s.addForm(p, `<p>Wysyłka w: 48 godzin</p><button class="uk-button uk-button-primary">Do koszyka</button>`),
    cart: (s) =>
      `${s.lines()}<form onsubmit="event.preventDefault();UIkit.modal('#konto').show()"><h3>Dostawa</h3>${each(["Kurier – 17 zł", "Paczkomat – 13 zł"], (v) => `<p><label><input class="uk-radio" type="radio" name="dostawa" value="${v}" required> ${v}</label></p>`)}<button class="uk-button uk-button-danger">Zamawiam</button></form><div id="konto" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h3>Jak chcesz kontynuować?</h3><a class="uk-button uk-button-primary" href="/pl/login">Zaloguj się</a> <a class="uk-button uk-button-default" href="/pl/basket/address">Zakupy bez rejestracji</a></div></div>`,
    routes: (s) => ({
      "GET /pl/login": () =>
        s.view(
          "Logowanie",
          `<form method="post">${inputs("wrapped", { login: "Login" })}<label>Hasło <input type="password"></label><button>Zaloguj</button></form>`,
        ),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/login")),
    }),
  }),
};
