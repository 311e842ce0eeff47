// A Shoper-like theme: Magnific Popup after the add, a delivery choice in the basket, and an order without registering.
import { catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    (tab) => tab.waitForLoadState(),
    ".addtobasket",
    ".mfp-content a",
    "button.order",
    "text=Zamów bez rejestracji",
    see("[name=street]"),
  ],
  products: catalog({ 118: ["Termos stalowy 0,75 l", 119], 121: ["Termos obiadowy 0,5 l", 99] }),
  routes: storefront({
    name: "Termosy Gorce",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Termosy/14",
      product: "/pl/p/Termos/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".ajax-product-block{position:relative;background:#fff;width:480px;margin:auto;padding:28px}",
    card: (p, s) =>
      `<div class="product-inner-wrap">${picture(p)}<a class="prodname" href="${s.link(p)}">${p.name}</a><div class="price">Cena: <em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `<p>Dostępność: duża ilość</p>${s.addForm(p, `<input name="quantity" value="1" size="2" aria-label="ilość"> szt. <button class="addtobasket btn-red"><span>Do koszyka</span></button>`)}<script>$('#buy').submit(function(){$.post(this.action,$(this).serialize(),src=>$.magnificPopup.open({items:{src,type:'inline'},tClose:'Zamknij'}));return false})</script>`,
    added: () =>
      `<div class="ajax-product-block"><h3>Pomyślnie dodano do koszyka</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a class="btn-red" href="/pl/basket">Przejdź do koszyka</a></div>`,
    cart: (s) =>
      `<form method="post" action="/pl/basket">${s.lines()}<h3>Dostawa</h3><label><input type="radio" name="shipping_id" value="9" checked> Kurier 15,00 zł</label> <label><input type="radio" name="shipping_id" value="2"> Odbiór osobisty</label><p><button class="important order">Zamawiam</button></p></form>`,
    routes: (s) => ({
      "POST /pl/basket": () => redirect("/pl/basket/step1"),
      "GET /pl/basket/step1": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><div><h3>Zakupy bez konta</h3><a href="/pl/basket/step2">Zamów bez rejestracji</a></div><form method="post" action="/pl/login"><h3>Mam konto</h3><input name="login" placeholder="Login"><input type="password" name="pass" placeholder="Hasło"><button>Zaloguj się</button></form></div>`,
        ),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/basket/step1")),
    }),
  }),
};
