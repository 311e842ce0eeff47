// IdoSell: link-shaped sizes, a Magnific pop-up and a sign-in page with a way round it.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product__name",
    ".select_button",
    "#projector_button_basket",
    ".mfp-content a",
    "#basket_go_next",
    "text=Zamów bez rejestracji",
    see("[name=client_street]"),
  ],
  products: catalog(
    { 311: ["Stolnica bukowa z rantem", 149], 342: ["Stolnica dwustronna", 189] },
    { options: { size: ["60x45", "70x50"] } },
  ),
  routes: storefront({
    name: "Stolarnia Buk",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pol_m_Stolnice-100.html",
      product: "/product-pol-:id-Stolnica.html",
      add: "/basketchange.php",
      cart: "/basketedit.php",
      checkout: "/client-new.php",
    },
    head:
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css"),
    css: ".select_button{border:1px solid;padding:8px;margin:4px}.active{background:#fd9}.okno{position:relative;background:#fff;width:420px;margin:auto;padding:32px}",
    card: (p, s) =>
      `<div class="product">${picture(p)}<h3><a class="product__name" href="${s.link(p)}">${p.name}</a></h3><strong>${s.price(p.price)}</strong> brutto / szt.</div>`,
    added: () =>
      `<div class="okno"><h3>Dodano do koszyka</h3><button onclick="$.magnificPopup.close()">Kontynuuj zakupy</button> <a href="/basketedit.php">Przejdź do koszyka</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input type="hidden" name="size"><p class="sizes">Rozmiar: ${each(p.options.size, (v) => `<a class="select_button" href="#" data-type="${v}">${v}</a>`)}</p><p id="blad" hidden>Najpierw wybierz rozmiar</p><button id="projector_button_basket">Do koszyka</button>`)}<script>$('.select_button').click(function(){$(this).addClass('active').siblings().removeClass('active');$('[name=size]').val(this.dataset.type);return false});$('#buy').submit(function(){blad.hidden=!!$('[name=size]').val();if(blad.hidden)$.post(this.action,$(this).serialize(),src=>$.magnificPopup.open({items:{src,type:'inline'}}));return false})</script>`,
    cart: (s) => `${s.lines()}<a id="basket_go_next" href="/signin.php?operation=onceorder">Przejdź dalej</a>`,
    checkout: () =>
      `<h1>Twoje dane</h1><form method="post">${inputs("labelled", { client_firstname: "Imię", client_street: "Ulica i numer", client_zipcode: "Kod pocztowy", client_email: "E-mail" })}<button>Zamawiam i płacę</button></form>`,
    routes: (s) => ({
      "GET /signin.php": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Mam już konto</h2><input name="login" placeholder="Login"><input type="password" name="password" placeholder="Hasło"><button>Zaloguj się</button></form><div><h2>Pierwsze zakupy?</h2><a href="/client-new.php?onceorder=true">Zamów bez rejestracji</a></div></div>`,
        ),
      "POST /signin.php": () => s.shop.sent("sign-in", redirect("/signin.php")),
    }),
  }),
};
