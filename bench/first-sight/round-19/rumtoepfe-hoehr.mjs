// JTL-Shop: a Slim Select variation, a native cookie dialog, and a free-gift step before the address.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Nur notwendige",
    ".productbox-title a",
    ".ss-main",
    ".ss-option:has-text('5 Liter')",
    "[name=inWarenkorb]",
    "#pushed-success a",
    "#cart-checkout-btn",
    "text=Ohne Geschenk fortfahren",
    see("[name=plz]"),
  ],
  products: [
    ...catalog(
      { "Rumtopf-Salzglasur": ["Rumtopf Salzglasur", 64.9], "Rumtopf-Kobalt": ["Rumtopf Kobaltblau", 72] },
      { options: { "eigenschaftwert[8]": ["3 Liter", "5 Liter"] } },
    ),
    { id: "heft", name: "Rezeptheft", price: 0, extra: true },
  ],
  routes: storefront({
    name: "Töpferhof Höhr",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: { list: "/Steinzeug", product: "/:id", cart: "/Warenkorb", checkout: "/Bestellvorgang" },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    card: (p, s) =>
      `<div class="productbox">${picture(p)}<div class="productbox-title"><a href="${s.link(p)}">${p.name}</a></div>ab ${s.price(p.price)} *</div>`,
    buy: (p) =>
      `<form id="buy_form" method="post"><input type="hidden" name="jtl_token" value="0b7e"><dl><dt>Inhalt</dt><dd><select id="variation" name="eigenschaftwert[8]"><option data-placeholder="true" value=""></option>${optionTags(p.options["eigenschaftwert[8]"])}</select></dd></dl><input type="number" name="anzahl" value="1" aria-label="Menge"><button name="inWarenkorb" value="1">In den Korb</button></form><script>new SlimSelect({select:'#variation',settings:{showSearch:false,placeholderText:'Bitte Variation wählen'}})</script>`,
    end: () =>
      `<dialog id="consent" onclose="localStorage.consent=1"><h2>Wie wir Cookies &amp; Co nutzen</h2><p>Mit Ihrer Einwilligung binden wir Videos und Statistik ein.</p><form method="dialog" onsubmit="localStorage.consent=1;fetch('/_answered/cookies')"><button>Alle akzeptieren</button> <button>Nur notwendige</button></form></dialog><script>if(!localStorage.consent)consent.showModal()</script>`,
    cart: (s) => `${s.lines()}<a id="cart-checkout-btn" href="/Gratisgeschenk">Zur Kasse</a>`,
    checkout: () =>
      `<h1>Als Gast bestellen</h1><form method="post"><fieldset><legend>Rechnungsadresse</legend>${inputs("wrapped", { nachname: "Nachname", strasse: "Straße", plz: "PLZ", email: "E-Mail" })}</fieldset><button>Zahlungspflichtig bestellen</button></form>`,
    routes: (s) => ({
      "POST /:id": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.anzahl)
            ? `<div id="pushed-success">Der Artikel wurde in den Warenkorb gelegt. <a href="/Warenkorb">Zum Warenkorb</a></div>`
            : `<p role="alert">Dieser Artikel hat Variationen. Wählen Sie bitte die gewünschte Variation aus.</p>`,
        ),
      "GET /Gratisgeschenk": () =>
        s.view(
          "Gratisgeschenk",
          `<h1>Ihr Gratisgeschenk</h1><form method="post"><p>Rezeptheft, 24 Seiten</p><button>Geschenk hinzufügen</button></form><p><a href="/Bestellvorgang">Ohne Geschenk fortfahren</a></p>`,
        ),
      "POST /Gratisgeschenk": () => {
        s.shop.add("heft");
        return redirect("/Bestellvorgang");
      },
    }),
  }),
};
