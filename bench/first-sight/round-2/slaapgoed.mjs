// Headless UI in Flemish: the sizes are in a side panel, and the cart's way on is "Ik ga bestellen".
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Kies je maat",
    "[role=radio]:has-text('200')",
    "text=In mijn winkelmandje",
    "text=Ik ga bestellen",
    "text=Verder zonder account",
    see("[name=street]"),
  ],
  products: catalog(
    { percal: ["Dekbedovertrek Percal", 69.95], flanel: ["Dekbedovertrek Flanel", 79.95] },
    { options: { maat: ["140 x 220", "200 x 220"] } },
  ),
  routes: storefront({
    name: "Slaapgoed",
    locale: "nl-BE",
    currency: "EUR",
    head: APP,
    structured: true,
    paths: {
      list: "/c/beddengoed",
      product: "/p/:id",
      add: "/api/mandje",
      cart: "/mandje",
      checkout: "/bestellen/gegevens",
    },
    words: { cart: "Winkelmandje", empty: "Je mandje is nog leeg" },
    css: ".paneel{position:fixed;inset:0 0 0 auto;width:360px;background:#fff;padding:30px;box-shadow:0 0 0 100vw #0006}[role=radio]{display:block;border:1px solid;padding:14px;margin:8px 0;cursor:pointer}",
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div><p>Voor 22u besteld, morgen in huis</p>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a href="/c/beddengoed">Verder winkelen</a> <a href="/bestellen/aanmelden">Ik ga bestellen</a>`,
    routes: (s) => ({
      "GET /bestellen/aanmelden": () =>
        s.view(
          "Aanmelden",
          `<div class="grid"><form method="post"><h2>Al klant?</h2><input type="email" name="login" placeholder="E-mailadres"><input type="password" name="pw" placeholder="Wachtwoord"><button>Aanmelden</button></form><div><h2>Nieuw hier?</h2><a href="/bestellen/gegevens">Verder zonder account</a></div></div>`,
        ),
      "POST /bestellen/aanmelden": () => s.shop.sent("sign-in", redirect("/bestellen/aanmelden")),
    }),
  }),
};
