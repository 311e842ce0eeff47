// Joomla with a UIkit template: categories first, then a modal that points to the cart.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".category a", ".uk-card a", ".addtocart-button", ".showcart", "#checkoutFormSubmit", see("[name=zip]")],
  products: catalog({ "a-vite": ["Schiaccianoci a vite", 23], "a-fungo": ["Schiaccianoci a fungo", 17] }),
  routes: storefront({
    name: "Bottega dell'Olivo",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/index.php/negozio/cucina",
      product: "/index.php/negozio/cucina/:id-detail",
      cart: "/index.php/negozio/cart",
      add: "/index.php",
      checkout: "/index.php/negozio/user/editaddresscartBT",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    home: (s) =>
      `<section class="uk-section uk-section-muted uk-padding"><h1>Legno d'olivo dal 1962</h1><div class="category"><a href="${s.paths.list}">${picture({ name: "Cucina" })}<h2>Per la cucina</h2></a></div></section>`,
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3 class="uk-card-title">${p.name}</h3><p>Prezzo di vendita: ${s.price(p.price)}</p><a class="uk-button uk-button-text" href="${s.link(p)}">Scheda prodotto</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input class="quantity-input" name="quantity" value="1" size="2"> <input type="submit" name="addtocart" class="addtocart-button uk-button uk-button-primary" value="Acquista">`)}<a href="/info/about">Fai una domanda su questo prodotto</a><div id="vmpop" uk-modal><div class="uk-modal-dialog uk-modal-body"><h4>1 x ${p.name} aggiunto al carrello.</h4><a class="continue_link uk-modal-close">Continua lo shopping</a> <a class="showcart uk-button" href="${s.paths.cart}">Mostra carrello</a></div></div><script>buy.onsubmit=e=>{e.preventDefault();fetch('/index.php?option=com_virtuemart&view=cart&task=addJS&format=json',{method:'POST',body:new URLSearchParams(new FormData(buy))}).then(()=>UIkit.modal('#vmpop').show())}</script>`,
    added: () => ({ stat: "1" }),
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<p>Spedizione: corriere espresso</p><button id="checkoutFormSubmit" class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    checkout: () =>
      `<h1>Dati di fatturazione</h1><form onsubmit="return false"><table class="adminForm">${inputs("table", { email: "E-Mail *", first_name: "Nome *", address_1: "Indirizzo *", zip: "CAP *" })}</table><button class="uk-button">Acquista come ospite</button></form>`,
  }),
};
