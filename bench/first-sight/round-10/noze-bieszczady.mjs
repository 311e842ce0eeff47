// A Foundation reveal after the add, and a guest choice before the form.
import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".reveal .to-cart",
    "main a.btn",
    "text=Zakupy bez rejestracji",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "noz-do-grzybow": ["Nóż do grzybów", 79], "osnik-ciesielski": ["Ośnik ciesielski", 149] }),
  routes: storefront({
    name: "Kuźnia Bieszczady",
    locale: "pl-PL",
    currency: "PLN",
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    paths: {
      list: "/pl/c/Noze/12",
      product: "/pl/p/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    added: (s) => s.shop.cart,
    end: (s) =>
      `<div class="reveal" id="added" data-reveal><h3>Produkt dodany</h3>${toCart(s)}<button class="close-button" data-close aria-label="Zamknij">×</button></div><script>$(document).foundation()</script>`,
    cart: (s) => `${s.lines()}<a class="btn button" href="/pl/basket/login">Zamawiam</a>`,
    routes: (s) => ({
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<h1>Masz już konto?</h1><form method="post"><input name="mail" placeholder="E-mail"><input type="password" name="pass" placeholder="Hasło"><button class="button">Zaloguj się</button></form><a href="${s.paths.checkout}">Zakupy bez rejestracji</a>`,
        ),
      "POST /pl/basket/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
};
