import { catalog, hover, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { spiga: ["Stampo per corzetti, spiga", 34], stemma: ["Stampo per corzetti, stemma", 39] },
    { options: { legno: ["Pero", "Faggio", "Acero"] } },
  ),
  solution: [
    hover("#menu"),
    "text=Stampi in legno",
    "h3",
    pick("[name=legno]", "Pero"),
    "#buy button",
    "#tos",
    "text=Concludi l’ordine",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Bottega dei Corzetti",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    paths: { list: "/negozio/stampi", product: "/negozio/stampi/:id-detail", cart: "/carrello", checkout: "/cassa" },
    header: (site) =>
      `<header><a class="uk-logo" href="/">Bottega dei Corzetti</a><div class="uk-inline"><button id="menu" class="uk-button uk-button-text">Prodotti</button><div uk-dropdown><ul class="uk-nav uk-dropdown-nav"><li><a href="/negozio/stampi">Stampi in legno</a></li><li><a href="/info/delivery">Spedizioni</a></li></ul></div></div><a href="/carrello">Carrello <span class="uk-badge">${site.shop.count}</span></a></header>`,
    home: () =>
      `<div class="uk-section uk-section-muted uk-padding"><h1>Incisi a mano dal 1961</h1><p>Ogni stampo nasce da un solo pezzo di legno.</p><a href="/info/about">La nostra storia</a></div>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<div uk-form-custom="target: > * > span:first-child"><select name="legno" aria-label="Legno" required><option value="">Scegli il legno…</option>${optionTags(product.options.legno)}</select><span class="uk-button uk-button-default"><span></span> ▾</span></div><p><button class="uk-button uk-button-primary">Acquista</button></p>`,
      ),
    cart: (site) =>
      `${site.lines()}<form action="/cassa" onsubmit="if(!this.tos.checked){UIkit.notification('Accetta le condizioni di vendita');return false}"><p><label><input class="uk-checkbox" type="checkbox" id="tos" name="tos"> Ho letto le condizioni di vendita</label></p><button class="uk-button uk-button-primary">Concludi l’ordine</button></form>`,
  }),
};
