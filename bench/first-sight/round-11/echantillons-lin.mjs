// With nothing to pay and a known address, the checkout page completes itself.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=Merci"),
  ],
  products: catalog({ naturel: ["Échantillon lin naturel", 0], lave: ["Échantillon lin lavé", 0] }),
  routes: storefront({
    name: "Tissus du Nord",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/tissu/:id", cart: "/panier", checkout: "/commande" },
    checkout: () =>
      `<p>Aucun paiement requis. Un instant…</p><form id="free" method="post" action="/module/free/validation"></form><script>document.getElementById("free").submit()</script>`,
    routes: (s) => ({ "POST /module/free/validation": () => s.order("Merci, vos échantillons sont en route") }),
  }),
};
