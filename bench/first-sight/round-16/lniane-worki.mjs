// A Shoper-like theme with a Magnific Popup confirmation and delivery chosen in the basket.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    ".addtobasket",
    ".mfp-content a",
    "label:has-text('Kurier')",
    "button.order",
    see("[name=surname]"),
  ],
  products: catalog({ 214: ["Worek lniany na chleb", 39], 219: ["Woreczki na zioła, 3 szt.", 27] }),
  routes: storefront({
    name: "Len z Żyrardowa",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Kuchnia/12",
      product: "/pl/p/len/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    css: ".ajax-product-block{position:relative;background:#fff;max-width:480px;margin:auto;padding:30px}",
    card: (p, s) =>
      `<div class="product s-grid-3">${picture(p)}<a class="prodname" href="${s.link(p)}"><span class="productname">${p.name}</span></a><div class="price"><em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<p>Dostępność: duża ilość</p><input name="quantity" value="1" size="3" aria-label="Ilość"> szt. <button class="addtobasket btn-red"><span>Do koszyka</span></button>',
      ),
    added: () =>
      '<div class="ajax-product-block"><h3>Produkt dodany do koszyka</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a href="/pl/basket">Złóż zamówienie</a></div>',
    end: () =>
      `<script>$('#buy').on('submit',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),src=>$.magnificPopup.open({items:{src,type:'inline'},tClose:'Zamknij'}))})</script>`,
    cart: (s) =>
      `<form method="post">${s.lines()}<h3>Dostawa</h3>${each(["Kurier DPD – 16,00 zł", "Odbiór osobisty – 0,00 zł"], (v, i) => `<div><label><input type="radio" name="shipping_id" value="${i + 1}" required> ${v}</label></div>`)}<p><button name="recalc" value="1" formnovalidate>Przelicz</button> <button class="order" name="button2" value="1">Zamawiam</button></p></form>`,
    checkout: () =>
      `<h1>Twoje dane</h1><form onsubmit="return false"><table>${inputs("table", { name: "Imię:", surname: "Nazwisko:", mail: "E-mail:", street: "Ulica i nr domu:" })}</table><button>Podsumowanie</button></form>`,
    routes: (s) => ({
      "POST /pl/basket": ({ data }) => redirect(data.button2 && data.shipping_id ? s.paths.checkout : s.paths.cart),
    }),
  }),
};
