// A Lightspeed-like UIkit theme with a mega menu and a link that submits the product form.
import { catalog, hover, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover("#menu-heren"),
    ".uk-navbar-dropdown a",
    ".uk-card a",
    "a.add-cart",
    "a:text('Afrekenen')",
    "text=Doorgaan als gast",
    see("[name=huisnummer]"),
  ],
  products: catalog({ "elfsteden-muts": ["Elfsteden muts", 24.95], "col-merino": ["Col van merinowol", 29.95] }),
  routes: storefront({
    name: "Klunen & Co",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/mutsen/",
      product: "/:id.html",
      add: "/cart/add/",
      cart: "/cart/",
      checkout: "/checkout/default/details/",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    header: (s) =>
      `<nav class="uk-navbar-container uk-padding-small" uk-navbar><div class="uk-navbar-left"><a class="uk-logo" href="/">Klunen &amp; Co</a><ul class="uk-navbar-nav"><li><a href="#" id="menu-heren">Collectie</a><div class="uk-navbar-dropdown"><ul class="uk-nav"><li><a href="/mutsen/">Mutsen en cols</a></li></ul></div></li><li><a href="/info/delivery">Klantenservice</a></li></ul></div><div class="uk-navbar-right"><a href="/cart/">Winkelmand <span class="uk-badge">${s.shop.count}</span></a></div></nav>`,
    home: () =>
      '<div class="uk-section uk-section-muted uk-text-center"><h1>It giet oan!</h1><p>Voor 22.00 uur besteld, morgen in huis.</p></div>',
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><div>${s.price(p.price)} <small>Incl. btw</small></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p class="uk-text-success">Op voorraad</p><input class="uk-input uk-form-width-xsmall" name="quantity" value="1" aria-label="Aantal"> <a href="javascript:;" class="uk-button uk-button-primary add-cart" onclick="document.forms.buy.submit()">Toevoegen aan winkelwagen</a>`,
      ),
    cart: (s) =>
      `${s.lines()}<a href="#hoe" uk-toggle class="uk-button uk-button-primary">Afrekenen</a><div id="hoe" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h2>Hoe wil je bestellen?</h2><a class="uk-button uk-button-default" href="/account/login/">Inloggen</a> <a class="uk-button uk-button-primary" href="${s.paths.checkout}">Doorgaan als gast</a></div></div>`,
    checkout: () =>
      `<h1>Factuuradres</h1><form class="uk-width-1-2" onsubmit="return false">${inputs("labelled", { voornaam: "Voornaam", email: "E-mailadres", postcode: "Postcode", huisnummer: "Huisnummer" })}<button class="uk-button">Doorgaan</button></form>`,
    routes: (s) => ({
      "GET /account/login/": () =>
        s.view(
          "Inloggen",
          '<form method="post"><input name="email" placeholder="E-mail"><input type="password" name="password" placeholder="Wachtwoord"><button>Inloggen</button></form>',
        ),
      "POST /account/login/": () => s.shop.sent("sign-in", redirect("/account/login/")),
    }),
  }),
};
