// In the manner of Shoper: Magnific Popup after the add, and delivery chosen in the basket.
import { catalog, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    ".addtobasket",
    ".mfp-content .btn-red",
    "[value=kurier]",
    "button.order",
    "text=Złóż zamówienie bez rejestracji",
    see("[name=mail]"),
  ],
  products: catalog({ 118: ["Maglownica lipowa", 89], 121: ["Tara do prania", 65] }),
  routes: storefront({
    name: "Drewno z Podlasia",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Dom/14",
      product: "/pl/p/dom/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".ajax-product-block{position:relative;background:#fff;width:480px;margin:auto;padding:30px}",
    card: (p, s) =>
      `<div class="product s-grid-3">${picture(p)}<a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price">Cena: <em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input name="quantity" value="1" size="2"> szt. <button class="addtobasket"><span>Do koszyka</span></button>`)}<script>$('#buy').submit(function(){$.post(this.action,$(this).serialize(),src=>$.magnificPopup.open({items:{src,type:'inline'}}));return false})</script>`,
    added: () =>
      `<div class="ajax-product-block"><h3>Pomyślnie dodano do koszyka</h3><a href="#" onclick="$.magnificPopup.close()">Kontynuuj zakupy</a> <a class="btn-red" href="/pl/basket">Złóż zamówienie</a></div>`,
    cart: (s) =>
      `<form method="post" action="/pl/basket/do">${s.lines()}<h3>Dostawa:</h3><p><label><input type="radio" name="shipping_id" value="paczkomat" checked> Paczkomat 13,99 zł</label><p><label><input type="radio" name="shipping_id" value="kurier"> Kurier 17,00 zł</label><p><button name="recalc" value="1">Przelicz</button> <button class="order">Zamawiam</button></form>`,
    checkout: () =>
      `<h1>Twoje dane</h1><form onsubmit="return false"><table>${inputs("table", { name: "Imię:", surname: "Nazwisko:", mail: "E-mail:", street: "Ulica i nr domu:" })}</table><button>Podsumowanie</button></form>`,
    routes: (s) => ({
      "POST /pl/basket/do": ({ data }) => redirect(data.recalc ? "/pl/basket" : "/pl/basket/nologin"),
      "GET /pl/basket/nologin": () =>
        s.view(
          "Zakupy",
          `<h2>Zakupy bez rejestracji</h2><p>Nie musisz zakładać konta.</p><form action="/pl/basket/step2"><button>Złóż zamówienie bez rejestracji</button></form>`,
        ),
    }),
  }),
};
