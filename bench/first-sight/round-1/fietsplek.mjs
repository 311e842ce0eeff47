// Dutch, with a Klaro modal, a Choices.js select, and a page between the add and the cart.
import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

const options = { kleur: ["Zwart", "Olijfgroen", "Oker"] };
export default {
  expected: "works",
  solution: [
    ".cn-decline",
    "article a",
    ".choices",
    ".choices__item--choice:has-text('Oker')",
    "text=In winkelwagen",
    "text=Bekijk winkelwagen",
    "text=Verder naar bestellen",
    "text=Doorgaan zonder account",
    see("[name=postcode]"),
  ],
  products: catalog(
    { 88231: ["Dubbele fietstas Waal", 64.95], 88410: ["Stuurmand Lek", 34.5], 88577: ["Zadelhoes Regen", 8.95] },
    { options },
  ),
  routes: storefront({
    name: "Fietsplek",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    paths: {
      list: "/fietstassen",
      product: "/artikel/:id",
      add: "/winkelwagen/toevoegen",
      cart: "/winkelwagen",
      checkout: "/bestellen/gegevens",
    },
    buy: (p, s) =>
      `<p>✓ Voor 23:00 besteld, morgen in huis</p>${s.addForm(p, `<label for="kleur">Kleur</label><select id="kleur" name="kleur"><option value="">Maak een keuze</option>${optionTags(options.kleur)}</select><label><input type="checkbox" name="vergelijk"> Vergelijk</label><p><button>In winkelwagen</button></p>`)}`,
    cart: (s) =>
      `${s.lines()}<p>Verzendkosten: gratis</p><a href="/fietstassen">Verder winkelen</a> <a href="/bestellen">Verder naar bestellen</a>`,
    routes: (s) => ({
      "POST /winkelwagen/toevoegen": (visit) =>
        s.shop.add(visit.data.id, visit.data)
          ? redirect("/toegevoegd")
          : s.productPage(s.shop.product(visit.data.id), `<p class="error">Kies eerst een kleur.</p>`),
      "GET /toegevoegd": () =>
        s.view(
          "Toegevoegd",
          `<h1>Gelukt! Het artikel is toegevoegd</h1><a href="/winkelwagen">Bekijk winkelwagen</a><h2>Handig voor erbij</h2>${s.grid()}`,
        ),
      "GET /bestellen": () =>
        s.view(
          "Inloggen",
          `<div class="grid"><form method="post" action="/inloggen"><h2>Bestaande klant</h2><p><label>E-mailadres <input type="email" name="email"></label></p><p><label>Wachtwoord <input type="password" name="password"></label></p><button>Inloggen</button></form><div><h2>Nieuw bij Fietsplek?</h2><a href="/bestellen/gegevens">Doorgaan zonder account</a></div></div>`,
        ),
      "POST /inloggen": () => s.shop.sent("sign-in", redirect("/bestellen")),
    }),
  }),
};
