// Italian, with Slim Select, the Osano cookie bar, and a cart whose terms box must be ticked.
import { catalog, inputs, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cc-deny",
    "article a",
    ".ss-main",
    ".ss-option:has-text('95')",
    "text=Metti nel carrello",
    "#condizioni",
    "text=Vai alla cassa",
    see("[name=cf]"),
  ],
  products: catalog(
    { cintura: ["Cintura in cuoio toscano", 65], intrecciata: ["Cintura intrecciata", 82] },
    { options: { misura: ["85 cm", "95 cm", "105 cm"] }, soldOut: ["85 cm"] },
  ),
  routes: storefront({
    name: "Pelletteria Oltrarno",
    locale: "it-IT",
    currency: "EUR",
    head:
      stylesheet("slim-select/dist/slimselect.css") +
      script("slim-select/dist/slimselect.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js"),
    paths: {
      list: "/it/cinture",
      product: "/it/cinture/:id.html",
      add: "/it/carrello/aggiungi",
      cart: "/it/carrello",
      checkout: "/it/cassa",
    },
    buy: (p, s) =>
      `${s.addForm(p, `<label for="misura">Misura</label><select id="misura" name="misura"><option data-placeholder="true" value=""></option>${optionTags(p.options.misura, p.soldOut)}</select><p><label>Iniziali a caldo (facoltativo) <input name="iniziali" maxlength="3" size="4"></label></p><button>Metti nel carrello</button>`)}<script>new SlimSelect({select:"#misura",settings:{placeholderText:"Seleziona",searchPlaceholder:"Cerca"}})</script>`,
    cart: (s) =>
      `${s.lines()}<p><label><input id="condizioni" type="checkbox" onchange="cassa.disabled=!this.checked"> Ho letto e accetto le <a href="/info/delivery">condizioni di vendita</a></label></p><button id="cassa" disabled onclick="location='/it/cassa'">Vai alla cassa</button>`,
    checkout: (s) =>
      `<h1>I tuoi dati</h1><form method="post">${s.fields("wrapped")}${inputs("wrapped", { cf: "Codice fiscale" })}<button>Conferma e paga</button></form>`,
    end: () =>
      `<script>cookieconsent.initialise({type:"opt-in",palette:{popup:{background:"#222"},button:{background:"#eb6"}},content:{message:"Questo sito utilizza cookie tecnici e di profilazione.",allow:"Accetto",deny:"Rifiuto",link:"Informativa",href:"/info/about"},onStatusChange(){fetch("/_answered/cookies")}})</script>`,
  }),
};
