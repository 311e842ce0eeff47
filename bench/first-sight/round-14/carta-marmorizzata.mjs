// A Joomla shop in UIkit: products under a hover menu, a notification, and terms to tick in the cart.
import { catalog, hover, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover("#menu-bottega"),
    ".uk-navbar-dropdown a",
    ".el-item",
    ".hikacart",
    see(".uk-notification-message"),
    "#carrello",
    "[name=condizioni]",
    "#avanti",
    see("[name=postcode]"),
  ],
  products: catalog({
    "quaderno-pavone": ["Quaderno pavone", 24],
    "foglio-pettinato": ["Foglio pettinato", 12],
    "album-foto": ["Album per foto", 58],
  }),
  routes: storefront({
    name: "Legatoria Oltrarno",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/it/bottega/categoria/carta",
      product: "/it/bottega/prodotto/:id",
      add: "/it/bottega/product/updatecart",
      cart: "/it/bottega/carrello",
      checkout: "/it/bottega/checkout/step-2",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    header: (s) =>
      `<nav class="uk-navbar-container uk-padding-small" uk-navbar><div class="uk-navbar-left"><a class="uk-logo uk-navbar-item" href="/">Legatoria Oltrarno</a><ul class="uk-navbar-nav"><li><a id="menu-bottega" href="#">Bottega</a><div class="uk-navbar-dropdown"><ul class="uk-nav"><li><a href="${s.paths.list}">Carta e quaderni</a></li></ul></div></li><li><a href="/info/about">Storia</a></li></ul></div><div class="uk-navbar-right"><a id="carrello" href="${s.paths.cart}">Carrello <span class="uk-badge">${s.shop.count}</span></a></div></nav>`,
    home: () =>
      '<div class="uk-section uk-text-center"><h1 class="uk-heading-medium">Marmorizzata a mano dal 1956</h1><p>Via Maggio, Firenze</p></div>',
    card: (p, s) =>
      `<a class="el-item uk-card uk-card-default uk-card-body uk-link-toggle" href="${s.link(p)}">${picture(p)}<h3 class="el-title">${p.name}</h3><span class="hikashop_product_price">${s.price(p.price)}</span></a>`,
    buy: (p, s) =>
      `${s.addForm(p, '<input class="uk-input uk-form-width-xsmall" name="quantity" value="1" aria-label="Quantità"> <a class="hikabtn hikacart uk-button uk-button-primary" rel="nofollow" href="#" onclick="return aggiungi()"><span>Metti nel carrello</span></a>')}<script>function aggiungi() { const f = document.getElementById('buy'); fetch(f.action, { method: 'POST', body: new FormData(f) }).then((r) => r.json()).then((r) => { document.querySelector('.uk-badge').textContent = r.count; UIkit.notification('Prodotto aggiunto al carrello', { status: 'success' }); }); return false; }</script>`,
    added: (s) => ({ ret: 1, count: s.shop.count }),
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<p><label><input class="uk-checkbox" type="checkbox" name="condizioni" required> Accetto le condizioni di vendita</label></p><button id="avanti" class="uk-button uk-button-primary">Avanti</button></form>`,
  }),
};
