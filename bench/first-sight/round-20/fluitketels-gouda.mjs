// In the manner of Lightspeed: a link submits the product form, with Choices and a Klaro notice.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-block a",
    ".choices",
    ".choices__item--choice:has-text('2 liter')",
    ".add-cart",
    ".btn-checkout",
    "text=Doorgaan als gast",
    see("[name=zipcode]"),
  ],
  products: catalog(
    { "fluitketel-rvs": ["Fluitketel rvs", 44.95], "fluitketel-emaille": ["Fluitketel emaille", 59.95] },
    { options: { inhoud: ["1,5 liter", "2 liter"] } },
  ),
  routes: storefront({
    name: "Ketelhuis Gouda",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/collection/",
      product: "/:id.html",
      add: "/cart/add/2841/",
      cart: "/cart/",
      checkout: "/checkout/default/details/",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    css: ".add-cart,.btn-checkout{display:inline-block;padding:12px 26px;background:#2a7;color:#fff}",
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}" title="${p.name}">${picture(p)}<b>${p.name}</b></a><p>${s.price(p.price)} <small>Incl. btw</small></p><small>✓ Voor 17:00 besteld, morgen in huis</small></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="inhoud">Maak een keuze: <em>*</em></label><select id="inhoud" name="inhoud"><option value="">Kies inhoud</option>${optionTags(p.options.inhoud)}</select><a class="add-cart" href="javascript:;" onclick="buy.submit()">Toevoegen aan winkelwagen</a>`)}<script>new Choices('#inhoud',{searchEnabled:false,itemSelectText:''})</script>`,
    end: () =>
      `<script>var klaroConfig={lang:'nl',acceptAll:true,services:[{name:'statistieken',purposes:['analytics']}]};addEventListener('click',e=>e.target.closest('.klaro .cm-btn')&&fetch('/_answered/cookies'),true)</script>${script("klaro/dist/klaro.js")}`,
    cart: (s) => `${s.lines()}<a class="btn-checkout" href="/checkout/">Afrekenen</a>`,
    checkout: () =>
      `<h1>Factuuradres</h1><form method="post" class="gui-form">${inputs("labelled", { firstname: "Voornaam", email: "E-mailadres", zipcode: "Postcode", number: "Huisnummer" })}<button>Kopen</button></form>`,
    routes: (s) => ({
      "GET /checkout/": () =>
        s.view(
          "Afrekenen",
          `<div class="grid"><form method="post" action="/account/loginPost/"><h2>Bestaande klant</h2><input name="email" placeholder="E-mailadres"><input type="password" name="password" placeholder="Wachtwoord"><button>Inloggen</button></form><div><h2>Nieuwe klant</h2><a href="${s.paths.checkout}">Doorgaan als gast</a></div></div>`,
        ),
      "POST /account/loginPost/": () => s.shop.sent("sign-in", s.cartPage("<p>Onjuist wachtwoord.</p>")),
    }),
  }),
};
