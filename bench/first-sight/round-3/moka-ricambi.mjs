// Italian, with htmx and UIkit: a cart in an off-canvas bar, and a required box for the terms before the till.
import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Trova il tuo ricambio",
    "article a",
    pick("[name=tazze]", "3 tazze"),
    "#buy button",
    "#mini >> text=Vai al carrello",
    "[name=privacy]",
    "text=Vai alla cassa",
    see("[name=street]"),
  ],
  products: catalog(
    { guarnizioni: ["Kit guarnizioni e filtro", 4.9], imbuto: ["Imbuto in alluminio", 5.5] },
    { options: { tazze: ["1 tazza", "3 tazze", "6 tazze"] }, soldOut: ["1 tazza"] },
  ),
  routes: storefront({
    name: "Moka Ricambi",
    locale: "it-IT",
    currency: "EUR",
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("htmx.org/dist/htmx.min.js"),
    paths: {
      list: "/ricambi",
      product: "/ricambi/:id",
      add: "/sacchetto/righe",
      cart: "/sacchetto",
      checkout: "/cassa",
    },
    home: () =>
      `<h1>La tua caffettiera, come nuova</h1><p>Dal 1974 a Omegna.</p><a class="uk-button uk-button-primary" href="/ricambi">Trova il tuo ricambio</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select class="uk-select" name="tazze" required aria-label="Misura"><option value="">— Misura —</option>${optionTags(p.options.tazze, p.soldOut)}</select><button class="uk-button uk-button-danger">Metti nel carrello</button>`,
        `hx-post="${s.paths.add}" hx-target="#mini" hx-on::after-request="UIkit.offcanvas('#side').show()"`,
      ),
    end: () =>
      `<div id="side" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><div id="mini"></div></div></div>`,
    added: (s) => `${s.lines()}<a href="/sacchetto">Vai al carrello</a>`,
    cart: (s) =>
      `${s.lines()}<form action="/cassa"><p><label><input class="uk-checkbox" type="checkbox" name="privacy" required> Ho letto e accetto le condizioni di vendita</label></p><button class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
  }),
};
