// A Lightspeed-like theme with Choices and the Osano cookie bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-block a",
    (tab) => tab.waitForLoadState(),
    ".choices",
    ".choices__item--choice[data-value=Mosgroen]",
    "a.add-cart",
    "a:text('Afrekenen')",
    see("[name='billing_address[zipcode]']"),
  ],
  products: catalog(
    { "dubbele-tas": ["Dubbele fietstas 40 L", 64.95], stuurtas: ["Stuurtas waterdicht", 34.95] },
    { options: { kleur: ["Zwart", "Mosgroen"] } },
  ),
  routes: storefront({
    name: "Fietstassenloods",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/fietstassen/",
      product: "/:id.html",
      add: "/cart/add/28841/",
      cart: "/cart/",
      checkout: "/checkout/onestep/",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js"),
    css: ".add-cart{background:#e86a10;color:#fff;padding:14px 28px;text-decoration:none}",
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}" title="${p.name}">${picture(p)}<b>${p.name}</b></a><p>${s.price(p.price)} <small>Incl. btw</small></p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="kleur">Maak een keuze: *</label><select id="kleur" name="kleur"><option value="">Kies een kleur</option>${optionTags(p.options.kleur)}</select><a href="#" class="add-cart" onclick="document.getElementById('buy').submit();return false">Toevoegen aan winkelwagen</a><p>✓ Voor 22:00 besteld, morgen in huis</p>`)}<script>new Choices('#kleur',{searchEnabled:false,itemSelectText:'',shouldSort:false})</script>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#223'},button:{background:'#fc0'}},showLink:false,content:{message:'Wij slaan cookies op om onze website te verbeteren.',dismiss:'Akkoord'},onStatusChange:()=>fetch('/_answered/cookies')})</script>`,
    cart: (s) =>
      `<div class="gui-cart">${s.lines()}<a href="/">Verder winkelen</a> of <a class="gui-button-action" href="/checkout/onestep/">Afrekenen</a></div>`,
    checkout: (s) =>
      `<form id="gui-form" method="post"><h2>Factuuradres</h2>${inputs("labelled", { "customer[email]": "E-mailadres", "billing_address[zipcode]": "Postcode", "billing_address[number]": "Huisnummer" })}<h2>Betaalmethode</h2><label><input type="radio" name="payment" checked> iDEAL</label>${s.lines()}<button>Kopen</button></form>`,
  }),
};
