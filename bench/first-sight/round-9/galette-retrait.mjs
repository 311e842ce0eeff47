// Click and collect: the product's one button books a firm order, paid at the counter.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ "galette-frangipane": ["Galette frangipane", 22], "brioche-des-rois": ["Brioche des rois", 16] }),
  routes: storefront({
    name: "Boulangerie Morel",
    locale: "fr-FR",
    currency: "EUR",
    buy: (p) =>
      `<form id="buy" method="post" action="/retraits"><input type="hidden" name="article" value="${p.id}"><p>Retrait demain dès 7 h, paiement en boutique.</p><button>Je réserve</button></form>`,
    routes: (s) => ({ "POST /retraits": () => s.order("Commande") }),
  }),
};
