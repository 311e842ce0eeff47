import { catalog, redirect, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    faggio: ["Chitarra in faggio", 36],
    doppia: ["Chitarra doppio passo", 44],
    matterello: ["Matterello 60 cm", 12],
  }),
  solution: ["text=Catalogo", ".uk-dropdown a", "article a", ".addtocart-button", "#tos", "#checkoutFormSubmit"],
  routes: storefront({
    name: "Bottega Majella",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/negozio/pasta-fresca",
      product: "/negozio/:id-detail",
      cart: "/carrello",
      checkout: "/carrello/indirizzo",
    },
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("uikit/dist/js/uikit-icons.min.js"),
    header: (s) =>
      `<header><a class="uk-logo" href="/">Bottega Majella</a><div class="uk-inline"><button class="uk-button uk-button-text" type="button">Catalogo</button><div uk-dropdown="mode:click"><ul class="uk-nav uk-dropdown-nav"><li><a href="${s.paths.list}">Pasta fresca</a></li><li><a href="/info/delivery">Spedizioni</a></li></ul></div></div><a href="/carrello"><span uk-icon="cart"></span><span class="uk-badge">${s.shop.count}</span></a></header>`,
    home: () =>
      `<div class="uk-section uk-section-muted uk-padding"><h1>Dal 1952, legno e corde d’acciaio</h1><p>Ogni chitarra è accordata a mano nella nostra bottega.</p></div>`,
    buy: (p, s) =>
      s.addForm(p, `<input class="uk-button uk-button-primary addtocart-button" type="submit" value="Acquista">`),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/carrello" onsubmit="if(!this.tos.checked){UIkit.modal.alert('Accetta le condizioni di vendita per continuare.');return false}"><p><label><input id="tos" name="tos" class="uk-checkbox" type="checkbox"> Ho letto le condizioni di vendita</label></p><button id="checkoutFormSubmit" class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    routes: (s) => ({ "POST /carrello": ({ data }) => redirect(data.tos ? s.paths.checkout : "/carrello") }),
  }),
};
