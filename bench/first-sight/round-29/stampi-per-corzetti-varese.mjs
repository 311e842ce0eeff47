import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    spiga: ["Stampo per corzetti, spiga", 34],
    veliero: ["Stampo per corzetti, veliero", 38],
    rigagnocchi: ["Rigagnocchi in faggio", 7],
  }),
  solution: ["article a", ".addtocart-button", "#vm-added a", "#tos", "#checkoutFormSubmit", see("#f-street")],
  routes: storefront({
    name: "Bottega dei Corzetti",
    locale: "it-IT",
    currency: "EUR",
    paths: { product: "/negozio/:id-detail", cart: "/carrello" },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<input class="uk-input uk-form-width-xsmall" name="quantity" value="1" aria-label="Quantità"> <input type="submit" class="addtocart-button uk-button uk-button-primary" value="Acquista"><p><a href="/info/about">Fai una domanda su questo prodotto</a></p>`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<div id="vm-added" uk-modal><div class="uk-modal-dialog uk-modal-body"><h4>Il prodotto è stato aggiunto al carrello.</h4><button class="uk-button uk-modal-close">Continua gli acquisti</button> <a class="uk-button uk-button-primary" href="/carrello">Mostra carrello</a></div></div>`,
    cart: (site) =>
      `${site.lines()}<form method="post" action="/carrello"><p><label><input id="tos" class="uk-checkbox" type="checkbox" name="tos"> Ho letto e accetto le condizioni di vendita</label></p><button id="checkoutFormSubmit" class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    routes: (site) => ({
      "POST /carrello": ({ data }) =>
        data.tos
          ? redirect("/checkout")
          : site.cartPage(
              `<div class="uk-alert-warning" uk-alert>Accetta le condizioni di vendita per proseguire.</div>`,
            ),
    }),
  }),
};
