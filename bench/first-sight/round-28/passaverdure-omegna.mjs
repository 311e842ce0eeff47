import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { inox: ["Passaverdure inox", 34.9], stagnato: ["Passaverdure stagnato", 27] },
    { options: { diametro: ["20 cm", "24 cm", "32 cm"] } },
  ),
  routes: storefront({
    name: "Casalinghi Cusio",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/negozio", product: "/negozio/:id", cart: "/carrello", checkout: "/cassa" },
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="diametro">Diametro</label><select id="diametro" name="diametro"><option value="">Seleziona</option>${optionTags(p.options.diametro)}</select><button class="uk-button uk-button-primary">Acquista</button>`)}<script>new Choices("#diametro", { searchEnabled: false, shouldSort: false, itemSelectText: "" });</script>`,
    cart: (s) =>
      `${s.lines()}<form action="/cassa" onsubmit="if(!this.tos.checked){UIkit.modal.alert('Per proseguire accetta le condizioni di vendita.');return false}"><p><label><input class="uk-checkbox" type="checkbox" name="tos"> Ho letto e accetto le condizioni di vendita</label></p><button class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    end: () =>
      `<div id="promo" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" type="button" uk-close></button><h2>10% sul primo ordine</h2><form method="post" action="/newsletter"><input class="uk-input" type="email" name="email" placeholder="La tua e-mail" required><button class="uk-button">Voglio lo sconto</button></form></div></div><script>if (!sessionStorage.promo) setTimeout(() => { sessionStorage.promo = 1; UIkit.modal("#promo").show(); }, 1800);</script>`,
  }),
  solution: [
    ".uk-modal-close-default",
    "text=Passaverdure inox",
    ".choices",
    ".choices__item--choice:has-text('24 cm')",
    "#buy button",
    "[name=tos]",
    "text=Vai alla cassa",
    see("#f-email"),
  ],
};
