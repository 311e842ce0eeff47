// An IdoSell-like shop: a Magnific pop-up, then delivery and payment choices in the basket.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product__name",
    "#projector_button_basket",
    ".mfp-content a",
    "text=Kurier DPD",
    "text=Przejdź dalej",
    "text=Kontynuuj jako gość",
    see("[name=client_street]"),
  ],
  products: catalog({ 118: ["Szczotka do ubrań z włosia", 59], 124: ["Zmiotka bukowa", 35] }),
  routes: storefront({
    name: "Szczotkarnia",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pol_m_Szczotki-100.html",
      product: "/product-pol-:id.html",
      add: "/basketchange.php",
      cart: "/basketedit.php",
      checkout: "/client-new.php",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".dialog{position:relative;max-width:480px;margin:auto;padding:30px;background:#fff}",
    cartLink: (s) =>
      `<div id="menu_basket"><a href="/basketedit.php">🛒 <strong>${s.price(s.shop.total)}</strong></a></div>`,
    card: (p, s) =>
      `<div class="product" data-product_id="${p.id}">${picture(p)}<h3><a class="product__name" href="${s.link(p)}">${p.name}</a></h3><strong>${s.price(p.price)}</strong> brutto / szt.</div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p>Produkt dostępny w dużej ilości</p><button id="projector_button_basket">Do koszyka</button>`)}<script>$('#buy').submit(function(){$.post(this.action,$(this).serialize(),h=>$.magnificPopup.open({items:{src:h},tClose:'Zamknij'}));return false})</script>`,
    added: () =>
      `<div class="dialog"><h3>Produkt dodany do koszyka</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a href="/basketedit.php">Przejdź do koszyka</a></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/order1.php"><h2>Sposób dostawy</h2>${each(["Kurier DPD", "Odbiór osobisty"], (v) => `<p><label><input type="radio" name="shipping" value="${v}" required> ${v}</label></p>`)}<button>Przejdź dalej</button></form>`,
    checkout: () =>
      `<h1>Twoje dane</h1><form method="post">${inputs("labelled", { client_firstname: "Imię", client_street: "Ulica i numer", client_zipcode: "Kod pocztowy", client_email: "E-mail" })}<button>Zamawiam i płacę</button></form>`,
    routes: (s) => ({
      "POST /order1.php": () => redirect("/signin.php?operation=onceorder"),
      "GET /signin.php": () =>
        s.view(
          "Logowanie",
          `<h2>Masz już konto?</h2><form method="post"><input name="login" placeholder="Login"><input type="password" placeholder="Hasło"><button>Zaloguj się</button></form><h2>Pierwszy raz u nas?</h2><a href="/client-new.php?onceorder=true">Kontynuuj jako gość</a>`,
        ),
      "POST /signin.php": () => s.shop.sent("sign-in", redirect("/signin.php")),
    }),
  }),
};
