// A Dutch shop with Slim Select, a page of accessories after the add and a guest step.
import { catalog, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".tegel a",
    ".ss-main",
    ".ss-option:has-text('150 liter')",
    "#buy button",
    "text=Bekijk winkelwagen",
    "text=Ik ga bestellen",
    "text=Doorgaan als gast",
    see("[name=huisnummer]"),
  ],
  products: [
    ...catalog(
      { "eiken-regenton": ["Eiken regenton", 149], "kastanje-regenton": ["Kastanje regenton", 129] },
      { options: { inhoud: ["100 liter", "150 liter"] } },
    ),
    ...catalog({ kraan: ["Messing kraan", 14.95] }, { extra: true }),
  ],
  routes: storefront({
    name: "Regentonnen Twente",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/regentonnen/", product: "/:id.html", cart: "/winkelwagen", checkout: "/bestellen/gegevens" },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    card: (p, s) =>
      `<div class="tegel"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><p><b>${p.price},-</b> <small>Morgen in huis</small></p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="inhoud">Inhoud: *</label><select id="inhoud" name="inhoud"><option data-placeholder="true" value=""></option>${optionTags(p.options.inhoud)}</select><p><button>In mijn winkelwagen</button></p>`)}<script>new SlimSelect({select:'#inhoud',settings:{showSearch:false,placeholderText:'Maak een keuze...'}})</script>`,
    added: () => redirect("/toegevoegd"),
    cart: (s) => `${s.lines()}<a href="/bestellen/inloggen">Ik ga bestellen</a>`,
    checkout: () =>
      `<h1>Je gegevens</h1><form method="post"><p><label>Naam <input name="naam"></label></p><p><label>Postcode <input name="postcode"></label> <label>Huisnummer <input name="huisnummer"></label></p><p><label>E-mailadres <input type="email" name="email"></label></p><button>Bestellen en betalen</button></form>`,
    routes: (s) => ({
      "GET /toegevoegd": () =>
        s.view(
          "Toegevoegd",
          `<h1>Het artikel is toegevoegd</h1><a href="/winkelwagen">Bekijk winkelwagen</a><h2>Handig voor erbij</h2><p>Messing kraan 14,95</p>${s.addForm(s.shop.product("kraan"), "<button>Toevoegen</button>")}`,
        ),
      "GET /bestellen/inloggen": () =>
        s.view(
          "Inloggen",
          `<div class="grid"><form method="post"><h2>Bestaande klant</h2><input name="gebruiker" placeholder="Klantnummer"> <input type="password" name="wachtwoord" placeholder="Wachtwoord"> <button>Inloggen</button></form><div><h2>Nieuw bij ons?</h2><a href="/bestellen/gegevens">Doorgaan als gast</a></div></div>`,
        ),
      "POST /bestellen/inloggen": () => s.shop.sent("sign-in", redirect("/bestellen/inloggen")),
    }),
  }),
};
