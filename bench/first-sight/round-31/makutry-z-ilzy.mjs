import { catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 311: ["Makutra kamionkowa", 79], 312: ["Makutra z pałką bukową", 104] },
    { options: { rozmiar: ["2 l", "3,5 l", "5 l"] }, soldOut: ["2 l"] },
  ),
  solution: [
    "article a",
    "a.select_button:has-text('5 l') >> nth=1",
    "#projector_button_basket",
    ".mfp-content a:has-text('Przejdź do koszyka')",
    "button:has-text('Przejdź dalej')",
    "a:has-text('Kontynuuj jako gość')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Garncarnia Iłża",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pol_m_Makutry-12.html",
      product: "/product-pol-:id.html",
      add: "/basketchange.php",
      cart: "/basketedit.php",
      checkout: "/client-new.php",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".select_button{display:inline-block;padding:8px 16px;border:1px solid #aaa;margin:4px;cursor:pointer}.select_button.active{background:#036;color:#fff}.select_button.disabled{color:#bbb}.okno{position:relative;background:#fff;padding:32px;max-width:460px;margin:auto}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<div class="projector_sizes"><b>Rozmiar</b> ${each(product.options.rozmiar, (value, index) => `<a class="select_button ${index ? "" : "disabled"}" data-type="${value}">${value}</a>`)}</div><input type="hidden" name="rozmiar"><p><button id="projector_button_basket">Dodaj do koszyka</button></p>`,
      ),
    added: (site) =>
      `<div class="okno"><h3>Produkt dodany do koszyka</h3>${site.lines()}<a href="#" onclick="$.magnificPopup.close();return false">Kontynuuj zakupy</a> <a href="/basketedit.php">Przejdź do koszyka</a></div>`,
    end: () =>
      `<script>const show = (src) => $.magnificPopup.open({ items: { src, type: "inline" }, tClose: "Zamknij" }); $(".select_button:not(.disabled)").on("click", function () { $(this).addClass("active").siblings().removeClass("active"); $("[name=rozmiar]").val(this.dataset.type); }); $("#buy").on("submit", function () { $.post("/basketchange.php", $(this).serialize()).done(show).fail(() => show('<div class="okno">Wybierz rozmiar.</div>')); return false; });</script>`,
    cart: (site) =>
      `<form method="post" action="/basketedit.php">${site.lines()}<p>Do darmowej dostawy brakuje Ci 121,00 zł</p><button>Przejdź dalej</button></form>`,
    routes: (site) => ({
      "POST /basketedit.php": () => redirect("/signin.php?operation=onceorder"),
      "GET /signin.php": () =>
        site.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Zaloguj się</h2><input name="login" placeholder="Login"> <input type="password" name="password" placeholder="Hasło"> <button>Zaloguj się</button></form><div><h2>Zakupy bez rejestracji</h2><a href="/client-new.php?onceorder=true">Kontynuuj jako gość</a></div></div>`,
        ),
      "POST /signin.php": () => site.shop.sent("sign-in", redirect("/signin.php")),
    }),
  }),
};
