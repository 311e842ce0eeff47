// A Joomla shop on UIkit, whose cart page carries the guest's address form.
import { catalog, inputs, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.uk-card",
    (tab) => tab.waitForLoadState(),
    pick("#colore", "Ruggine"),
    ".addtocart-button",
    "#conferma a",
    see("[name=zip]"),
  ],
  products: catalog(
    { "grembiule-lino": ["Grembiule in lino", 38], "grembiule-oste": ["Grembiule da oste", 44] },
    { options: { colore: ["Salvia", "Ruggine"] } },
  ),
  routes: storefront({
    name: "Tessitura Casentino",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/index.php/negozio",
      product: "/index.php/negozio/:id-detail",
      add: "/index.php/component/virtuemart/addJS",
      cart: "/index.php/carrello",
      checkout: "/index.php/carrello/conferma",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    card: (p, s) =>
      `<a class="uk-card uk-card-default uk-card-body uk-link-toggle" href="${s.link(p)}">${picture(p)}<h3 class="uk-card-title">${p.name}</h3><span class="PricesalesPrice">${s.price(p.price)}</span></a>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="colore">Colore</label><select class="uk-select" id="colore" name="colore" required><option value="">-- Seleziona --</option>${optionTags(p.options.colore)}</select><input type="submit" class="addtocart-button uk-button uk-button-primary uk-margin" value="Acquista">`)}<div id="conferma" uk-modal><div class="uk-modal-dialog uk-modal-body"><p>${p.name} è stato aggiunto al carrello.</p><button class="uk-button uk-modal-close">Continua gli acquisti</button> <a class="uk-button uk-button-primary" href="${s.paths.cart}">Mostra carrello</a></div></div><script>document.forms.buy.onsubmit=e=>{e.preventDefault();fetch(e.target.action,{method:'POST',body:new FormData(e.target)}).then(r=>r.ok&&UIkit.modal('#conferma').show())}</script>`,
    added: () => ({ stat: "1" }),
    cart: (s) =>
      s.shop.checkout(
        `${s.lines()}<form id="checkoutForm" method="post" action="${s.paths.checkout}"><h2>Dati di fatturazione e spedizione</h2>${inputs("labelled", { email: "E-mail", first_name: "Nome", address_1: "Indirizzo", zip: "CAP" })}<button class="uk-button uk-button-primary">Conferma acquisto</button></form>`,
      ),
  }),
};
