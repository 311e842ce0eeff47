// UIkit on an OXID-like shop, with three ways to buy before the address.
import { catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".uk-card a",
    "#toBasket",
    "text=Weiter zum nächsten Schritt",
    "#optionNoRegistration button",
    see("[name=postcode]"),
  ],
  products: catalog({ Bankstein: ["Bankstein 1000/3000", 54], Sensenstein: ["Sensenwetzstein", 12.9] }),
  routes: storefront({
    name: "Ammergauer Wetzsteine",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      list: "/Schaerfen/",
      product: "/Schaerfen/:id.html",
      add: "/index.php",
      cart: "/warenkorb/",
      checkout: "/adresse/",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body">${picture(p)}<a class="uk-card-title" href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} *</p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input type="hidden" name="fnc" value="tobasket"><input class="uk-input uk-form-width-xsmall" name="quantity" value="1" aria-label="Menge"><button id="toBasket" class="uk-button uk-button-primary">In den Warenkorb</button>`)}<ul uk-accordion><li><a class="uk-accordion-title" href="#">Pflege</a><div class="uk-accordion-content">Vor Gebrauch wässern.</div></li></ul>`,
    cart: (s) =>
      `<ul class="uk-subnav"><li>1. Warenkorb</li><li>2. Adresse</li><li>3. Versand &amp; Zahlung</li><li>4. Prüfen</li></ul>${s.lines()}<form method="post" action="/kunde/"><input type="hidden" name="cl" value="user"><button class="uk-button uk-button-primary">Weiter zum nächsten Schritt</button></form>`,
    routes: (s) => ({
      "POST /kunde/": () =>
        s.view(
          "Kunde",
          `<div uk-grid class="uk-child-width-1-3"><form id="optionNoRegistration" action="/adresse/"><h3>Einkaufen ohne Registrierung</h3><input type="hidden" name="option" value="1"><button class="uk-button">Weiter</button></form><form method="post" action="/login/"><h3>Ich bin bereits Kunde</h3><input class="uk-input" name="lgn_usr" placeholder="Kundennummer"><input class="uk-input" type="password" name="lgn_pwd" placeholder="Passwort"><button class="uk-button">Anmelden</button></form><form action="/adresse/"><h3>Persönliches Kundenkonto eröffnen</h3><input type="hidden" name="option" value="3"><button class="uk-button">Weiter</button></form></div>`,
        ),
      "POST /login/": () => s.shop.sent("sign-in", redirect("/warenkorb/")),
    }),
  }),
};
