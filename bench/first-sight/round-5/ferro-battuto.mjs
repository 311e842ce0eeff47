// Knockout draws the options and enables the button.
import { APP, catalog, pick, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", pick("#buy select", "Nero"), "#buy button", "main a.btn", see("#f-street")],
  products: catalog(
    { alari: ["Coppia di alari", 120], gancio: ["Gancio da parete", 18] },
    { options: { finitura: ["Nero", "Ruggine"] } },
  ),
  routes: storefront({
    name: "Ferro Battuto",
    locale: "it-IT",
    currency: "EUR",
    head: script("knockout/build/output/knockout-latest.js") + APP,
    paths: { product: "/catalogo/:id.html", cart: "/checkout/cart", checkout: "/checkout/onepage" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Finitura <select name="finitura" data-bind="options:finishes,value:finish,optionsValue:function(v){return v},optionsCaption:'Scegli…'"></select></label><p><button class="action tocart" data-bind="enable:finish"><span>Aggiungi al Carrello</span></button></p>`,
      ),
  }),
};
