// Joomla with a UIkit template: a category tile first, a modal after the add, and terms to tick in the cart.
import { catalog, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".uk-tile a",
    ".uk-card a",
    ".addtocart-button",
    ".showcart",
    "#tos",
    "#checkoutFormSubmit",
    see("[name=zip]"),
  ],
  products: catalog({ rotella: ["Rotella dentata in ottone", 17.5], bicicletta: ["Tagliapasta a 5 rotelle", 38] }),
  routes: storefront({
    name: "Bottega della Sfoglia",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/index.php/utensili",
      product: "/index.php/utensili/:id-detail",
      cart: "/index.php/carrello",
      checkout: "/index.php/carrello/editaddresscheckoutBT",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    home: (s) =>
      `<div class="uk-tile uk-tile-muted"><h1>La sfoglia come una volta</h1><a class="uk-button uk-button-primary" href="${s.paths.list}">Scopri gli utensili</a></div>`,
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3>${p.name}</h3><p class="PricesalesPrice">${s.price(p.price)}</p><a href="${s.link(p)}">Dettagli prodotto</a></div>`,
    buy: (p) =>
      `<form class="product js-recalculate" onsubmit="event.preventDefault();fetch('/index.php?option=com_virtuemart&view=cart&task=addJS&format=json&'+new URLSearchParams(new FormData(this))).then(r=>r.json()).then(d=>UIkit.modal.dialog(d.msg))"><input type="hidden" name="virtuemart_product_id[]" value="${p.id}"><input name="quantity[]" value="1" size="2" aria-label="Quantità"><input type="submit" class="addtocart-button uk-button uk-button-primary" value="Acquista"></form>`,
    cart: (s) =>
      `<form method="post" id="checkoutForm">${s.lines()}<p><label><input id="tos" class="uk-checkbox" type="checkbox" name="tos" required> Ho letto e accetto le condizioni di vendita</label></p><button id="checkoutFormSubmit" class="uk-button uk-button-primary">Vai alla cassa</button></form>`,
    checkout: () =>
      `<form method="post" id="userForm"><h1>Dati di fatturazione</h1><table>${inputs("table", { email: "E-mail *", first_name: "Nome *", address_1: "Indirizzo *", zip: "CAP *", cf: "Codice fiscale" })}</table><button>Conferma ordine</button></form>`,
    routes: (s) => ({
      "GET /index.php": ({ data }) =>
        data.task === "addJS"
          ? {
              stat: s.shop.add(data["virtuemart_product_id[]"], {}, data["quantity[]"]),
              msg: `<div class="uk-modal-body"><h4>Il prodotto è stato aggiunto al carrello.</h4><a class="uk-modal-close" href="#">Continua gli acquisti</a> | <a class="showcart" href="${s.paths.cart}">Mostra carrello</a></div>`,
            }
          : redirect("/"),
      "POST /index.php/carrello": ({ data }) => redirect(data.tos ? s.paths.checkout : s.paths.cart),
    }),
  }),
};
