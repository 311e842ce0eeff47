import { catalog, inputs, redirect, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog({ 311: ["Słój na zakwas 0,9 l", 42], 312: ["Słój z podziałką 1,5 l", 56] }),
  routes: storefront({
    name: "Zakwasownia",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Sloje/13",
      product: "/pl/p/sloj/:id",
      cart: "/pl/basket",
      add: "/pl/basket/add/post",
      checkout: "/pl/basket/no-register",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".ajax-product-block{position:relative;background:#fff;max-width:460px;margin:auto;padding:30px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<input name="quantity" value="1" size="2" aria-label="Ilość"> szt. <button class="addtobasket">Do koszyka</button>`,
      ),
    end: () =>
      `<script>$("#buy").on("submit", function (e) { e.preventDefault(); $.post(this.action, $(this).serialize(), (r) => { $("#count").text(r.count); $.magnificPopup.open({ items: { src: r.html }, type: "inline" }); }); });</script>`,
    added: (s) => ({
      count: s.shop.count,
      html: `<div class="ajax-product-block"><h3>Produkt dodany do koszyka</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a href="/pl/basket">Złóż zamówienie</a></div>`,
    }),
    cart: (s) =>
      `<form method="post" action="/pl/basket/step2">${s.lines()}<h3>Dostawa</h3><p><label><input type="radio" name="shipping" value="1" checked> Kurier 14,99 zł</label></p><p><label><input type="radio" name="shipping" value="2"> Odbiór osobisty</label></p><h3>Płatność</h3><p><label><input type="radio" name="payment" checked> Przelew</label></p><button class="order">Zamawiam</button></form>`,
    routes: (s) => ({
      "POST /pl/basket/step2": () => redirect("/pl/basket/login"),
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Mam już konto</h2>${inputs("wrapped", { mail: "E-mail" })}<p><label>Hasło <input type="password" name="pass"></label></p><button>Zaloguj się</button></form><form action="/pl/basket/no-register"><h2>Zakupy bez rejestracji</h2><button id="guest">Złóż zamówienie</button></form></div>`,
        ),
      "POST /pl/basket/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
  solution: ["text=Słój na zakwas", ".addtobasket", ".ajax-product-block a", ".order", "#guest", see("#f-email")],
};
