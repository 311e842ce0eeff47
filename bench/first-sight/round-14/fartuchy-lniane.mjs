// A Shoper-like shop: Choices.js for the size, delivery picked in the basket, and a guest step.
import { catalog, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.prodname",
    ".choices",
    ".choices__item--choice:has-text('L/XL')",
    ".addtobasket",
    "button.order",
    "text=Złóż zamówienie bez rejestracji",
    see("[name=postcode]"),
  ],
  products: catalog(
    { 118: ["Fartuch krzyżakowy", 149], 121: ["Zapaska lniana", 89] },
    { options: { option_7: ["S/M", "L/XL"] } },
  ),
  routes: storefront({
    name: "Lniana Kuchnia",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Fartuchy/14",
      product: "/pl/p/Fartuch/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    card: (p, s) =>
      `<div class="product s-grid-3" data-product-id="${p.id}"><a class="prodimage" href="${s.link(p)}">${picture(p)}</a><a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price"><em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `<p>Dostępność: duża ilość · Wysyłka w 48 godzin</p>${s.addForm(p, `<label for="option_7">* Rozmiar:</label><select id="option_7" name="option_7"><option value="">wybierz</option>${optionTags(p.options.option_7)}</select><input name="quantity" value="1" size="2" aria-label="Ilość"> szt. <button class="addtobasket btn-red">Do koszyka</button>`)}<script>new Choices('#option_7', { searchEnabled: false, itemSelectText: '', shouldSort: false })</script>`,
    cart: (s) =>
      `<form method="post" action="/pl/basket/do">${s.lines()}<h3>Dostawa</h3><label><input type="radio" name="shipping_id" value="9" checked> Kurier 15,00 zł</label> <label><input type="radio" name="shipping_id" value="11"> Paczkomat 12,00 zł</label><p><button name="recalc" value="1">Przelicz</button> <button class="order important">Zamawiam</button></p></form>`,
    routes: (s) => ({
      "POST /pl/basket/do": ({ data }) => redirect(data.recalc ? "/pl/basket" : "/pl/basket/step1"),
      "GET /pl/basket/step1": () =>
        s.view(
          "Logowanie",
          '<div class="grid"><section><h3>Zakupy bez rejestracji</h3><a class="btn" href="/pl/basket/step2">Złóż zamówienie bez rejestracji</a></section><form method="post" action="/pl/login"><h3>Mam już konto</h3><input name="mail" placeholder="E-mail"> <input type="password" name="pass" placeholder="Hasło"> <button>Zaloguj się</button></form></div>',
        ),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/basket/step1")),
    }),
  }),
};
