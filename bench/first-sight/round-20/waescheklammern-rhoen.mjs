// A Materialize theme with Slim Select: an add returns to the product with a notice.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-action a",
    ".ss-main",
    ".ss-option:has-text('50 Stück')",
    "[name=inWarenkorb]",
    ".card-panel a",
    "#cart-checkout-btn",
    "text=Als Gast bestellen",
    see("[name=plz]"),
  ],
  products: catalog(
    { Buchenklammern: ["Wäscheklammern Buche", 7.5], Rundkopfklammern: ["Rundkopfklammern", 8.9] },
    { options: { packung: ["25 Stück", "50 Stück"] } },
  ),
  routes: storefront({
    name: "Rhöner Holzwaren",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/Haushalt", product: "/Artikel/:id", cart: "/Warenkorb", checkout: "/Bestellvorgang/Gast" },
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      stylesheet("slim-select/dist/slimselect.css") +
      script("slim-select/dist/slimselect.min.js"),
    card: (p, s) =>
      `<div class="card"><div class="card-image">${picture(p)}</div><div class="card-content"><span class="card-title">${p.name}</span>ab ${s.price(p.price)} *</div><div class="card-action"><a href="${s.link(p)}">Zum Artikel</a></div></div>`,
    buy: (p, s) =>
      `<form id="buy_form" method="post" action="${s.link(p)}"><label for="packung">Packungsgröße</label><select id="packung" name="packung"><option value="" data-placeholder="true">Bitte wählen Sie eine Variation.</option>${optionTags(p.options.packung)}</select><p><button class="btn outlined" name="Wunschliste" value="1">Auf den Wunschzettel</button> <button class="btn filled" name="inWarenkorb" value="1">In den Korb</button></p></form><script>new SlimSelect({select:'#packung',settings:{showSearch:false}})</script>`,
    cart: (s) =>
      `${s.lines()}<a id="cart-checkout-btn" class="btn filled" href="/Bestellvorgang">Weiter zur Bestellung</a>`,
    checkout: () =>
      `<h1>Rechnungsadresse</h1><form onsubmit="return false">${inputs("wrapped", { nachname: "Nachname", strasse: "Straße", plz: "PLZ", email: "E-Mail" })}<button class="btn">Kundendaten abschicken</button></form>`,
    routes: (s) => ({
      "POST /Artikel/:id": ({ product: p, data }) =>
        s.productPage(
          p,
          `<div class="card-panel">${data.Wunschliste ? "Bitte melden Sie sich an, um den Wunschzettel zu nutzen." : s.shop.add(p.id, data) ? 'Der Artikel liegt jetzt im Korb. <a href="/Warenkorb">Zum Warenkorb</a>' : s.words.choose}</div>`,
        ),
      "GET /Bestellvorgang": () =>
        s.view(
          "Anmelden",
          `<h2>Ich bin bereits Kunde</h2><form method="post"><input name="email" placeholder="E-Mail"><input type="password" name="passwort" placeholder="Passwort"><button class="btn">Anmelden</button></form><h2>Ich bin neu hier</h2><a class="btn tonal" href="${s.paths.checkout}">Als Gast bestellen</a>`,
        ),
      "POST /Bestellvorgang": () => s.shop.sent("sign-in", redirect("/Bestellvorgang")),
    }),
  }),
};
