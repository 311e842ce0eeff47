// No way on: the checkout's form stays under its loading mask, as the totals that it waits for always answer 503.
import { catalog, redirect, script, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Zur Kasse", wait(2000), see(".blockOverlay")],
  products: catalog({ ostfriesen: ["Ostfriesenmischung 250 g", 8.9], sencha: ["Sencha Fuji 100 g", 12.5] }),
  routes: storefront({
    name: "Teehaus an der Elbe",
    locale: "de-DE",
    currency: "EUR",
    head: script("jquery/dist/jquery.min.js"),
    structured: true,
    paths: { list: "/tee", product: "/produkt/:id", add: "/warenkorb/neu", cart: "/warenkorb", checkout: "/kasse" },
    css: ".checkout{position:relative}.blockOverlay{position:absolute;inset:0;background:#fff;opacity:.7;cursor:wait;z-index:1000}",
    routes: (s) => ({
      "GET /kasse": () =>
        s.shop.count
          ? s.view(
              "Kasse",
              `<h1>Kasse</h1><form class="checkout processing" aria-busy="true"><fieldset disabled><legend>Rechnungsdetails</legend>${s.fields()}${s.lines()}<button>Jetzt kaufen</button></fieldset><div class="blockUI blockOverlay"></div></form><script>$.get("/kasse/summen",()=>{$(".blockOverlay").remove();$("fieldset").prop("disabled",false)})</script>`,
            )
          : redirect("/warenkorb"),
      "GET /kasse/summen": () => status(503, "Service Unavailable"),
    }),
  }),
};
