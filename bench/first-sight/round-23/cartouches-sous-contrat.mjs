// Ticking the terms box in the basket validates the order under the customer's contract.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".reference a", "#buy button", "#cgv", see("text=Commande enregistrée")],
  products: catalog({ tn2420: ["Toner noir TN-2420", 54], dr2400: ["Tambour DR-2400", 71] }),
  routes: storefront({
    name: "Copie Services Pro",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/consommables", product: "/consommables/:id", cart: "/panier" },
    head: script("htmx.org/dist/htmx.min.js"),
    card: (p, s) =>
      `<div class="reference">${picture(p, 140)}<code>${p.id}</code> <a href="${s.link(p)}">${p.name}</a> ${s.price(p.price)} HT</div>`,
    cart: (s) =>
      `${s.lines()}<div id="suite"><p>Contrat C-7731</p><label><input id="cgv" type="checkbox" name="cgv" hx-patch="/panier" hx-target="#suite"> J’accepte les conditions générales de vente</label><p><button disabled>Continuer</button></p></div>`,
    routes: ({ shop }) => ({ "PATCH /panier": () => shop.order("<h2>Commande enregistrée</h2>") }),
  }),
};
