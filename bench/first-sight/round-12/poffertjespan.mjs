// UIkit: an extras page stands between the add and the cart.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Nee bedankt",
    "main a.btn",
    see("[name=street]"),
  ],
  products: [
    ...catalog({ gietijzer: ["Poffertjespan", 29.95], fles: ["Doseerfles", 6.5] }),
    { id: "mix", name: "Poffertjesmix", price: 3.5, extra: true },
  ],
  routes: storefront({
    name: "Pannenhuis",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    added: () => redirect("/handig-voor-erbij"),
    routes: (s) => ({
      "GET /handig-voor-erbij": () =>
        s.view(
          "Toegevoegd",
          `<div class="uk-alert-success" uk-alert>Het artikel zit in je winkelwagen.</div><h1>Handig voor erbij</h1><div class="uk-card uk-card-default uk-card-body">Poffertjesmix € 3,50 ${s.addForm(s.shop.product("mix"), `<button class="uk-button uk-button-primary">In winkelwagen</button>`)}</div><p><a href="/cart">Nee bedankt, ik ga bestellen</a></p>`,
        ),
    }),
  }),
};
