import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    classico: ["Testarolo classico", 5.5],
    farro: ["Testarolo di farro", 6.5],
    castagne: ["Testarolo di castagne", 7],
  }),
  solution: ["article a", "#buy button", "#condizioni", "#avanti", see("#f-email")],
  routes: storefront({
    name: "Testaroli di Pontremoli",
    locale: "it-IT",
    currency: "EUR",
    head: `${stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js")}`,
    paths: { cart: "/carrello", checkout: "/cassa" },
    cart: (site) =>
      `${site.lines()}<form action="/cassa"><p><label>Note per il laboratorio<textarea class="uk-textarea" name="note"></textarea></label></p><p><label><input id="condizioni" class="uk-checkbox" type="checkbox" required> Accetto le condizioni di vendita</label></p><button id="avanti" class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    buy: (product, site) =>
      `${site.addForm(product, `<button class="uk-button uk-button-primary">Metti nel carrello</button>`)}<ul uk-accordion><li><a class="uk-accordion-title" href="#">Ingredienti</a><div class="uk-accordion-content">Farina, acqua, sale.</div></li></ul>`,
    end: () =>
      `<div id="promo" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close aria-label="Chiudi"></button><h2>10% sul primo ordine</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="La tua email" required><button>Voglio lo sconto</button></form></div></div><script>if(!sessionStorage.promo)setTimeout(()=>{sessionStorage.promo=1;UIkit.modal("#promo").show()},6000)</script>`,
  }),
};
