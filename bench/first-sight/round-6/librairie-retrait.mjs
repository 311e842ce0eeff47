// Click and collect: the product's button makes an order to be paid at the counter.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=Commande")],
  products: catalog({ atlas: ["Atlas des îles", 29], herbier: ["Herbier de Loire", 22] }),
  routes: storefront({
    name: "Librairie du Canal",
    locale: "fr-FR",
    currency: "EUR",
    buy: (p) =>
      `<p>En stock à la librairie</p><form id="buy" method="post" action="/retrait"><input type="hidden" name="ean" value="${p.id}"><button>Mettre de côté</button></form>`,
    routes: (s) => ({ "POST /retrait": () => s.order("Commande à retirer") }),
  }),
};
