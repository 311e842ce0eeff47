// A Shoper-like theme with a Nice Select size, a Magnific popup and delivery choices in the basket.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    "div.nice-select",
    "li.option:has-text('40')",
    ".addtobasket",
    ".mfp-content a",
    "label:has-text('Kurier')",
    "button.order",
    see("[name=surname]"),
  ],
  products: catalog(
    { 118: ["Kamizelka kożuchowa", 459], 124: ["Kożuch Zakopane", 1890] },
    { options: { option_7: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Kożuchy Podhale",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Damskie/13",
      product: "/pl/p/kozuch/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      stylesheet("nice-select2/dist/css/nice-select2.css"),
    css: ".ajax-product-block{position:relative;background:#fff;max-width:480px;margin:auto;padding:30px}.button_wrap{clear:both;padding-top:20px}",
    card: (p, s) =>
      `<div class="product s-grid-3" data-product-id="${p.id}">${picture(p)}<a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price">Cena: <em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `<p>Wysyłka w: 48 godzin</p>${s.addForm(p, `<div><label for="option_7">* Rozmiar:</label></div><select id="option_7" name="option_7"><option value="">wybierz</option>${optionTags(p.options.option_7)}</select><div class="button_wrap"><button class="addtobasket btn-red">Do koszyka</button></div>`)}<script>NiceSelect.bind(document.getElementById("option_7"),{placeholder:"wybierz"});$("#buy").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize()).done(h=>$.magnificPopup.open({items:{src:h,type:"inline"}})).fail(()=>alert("Wybierz wariant produktu"))})</script>`,
    added: () =>
      `<div class="ajax-product-block"><h3>Produkt dodany do koszyka.</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a href="/pl/basket">Złóż zamówienie</a></div>`,
    cart: (s) =>
      `<form method="post">${s.lines()}<fieldset><legend>Dostawa:</legend><label><input type="radio" name="shipping_id" value="9" checked> Paczkomat 14,99 zł</label><br><label><input type="radio" name="shipping_id" value="2"> Kurier 19,00 zł</label></fieldset><p><button class="order" name="button2">Zamawiam</button></p></form>`,
    checkout: () =>
      `<p>Koszyk › <b>Twoje dane</b> › Podsumowanie</p><form method="post"><table>${inputs("table", { name: "Imię:", surname: "Nazwisko:", mail: "E-mail:", street: "Ulica i nr domu:", zip: "Kod pocztowy:" })}</table><button>Kupuję i płacę</button></form>`,
    routes: (s) => ({ "POST /pl/basket": () => redirect(s.paths.checkout) }),
  }),
};
