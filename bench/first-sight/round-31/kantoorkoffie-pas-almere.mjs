import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ bonen: ["Espressobonen, 1 kg", 19.5], cups: ["Melkcups, 200 stuks", 11] }),
  solution: ["article a", "#buy button", "#mandje button:has-text('Afrekenen')", see("text=Bestelling geplaatst")],
  routes: storefront({
    name: "Kantoorkoffie Almere",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    added: (site) => site.lines(),
    cart: (site) => `${site.lines()}<button class="js-afrekenen">Afrekenen</button>`,
    end: () =>
      `<div id="mandje" uk-modal><div class="uk-modal-dialog uk-modal-body"><h2>Winkelwagen</h2><div id="regels"></div><button class="uk-button uk-modal-close">Verder winkelen</button> <button class="uk-button uk-button-primary js-afrekenen">Afrekenen</button></div></div>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cart"),
      "PUT /api/cart/state": () => site.shop.order({ number: 1001 }),
    }),
  }),
};
