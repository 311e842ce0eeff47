// A Joomla shop on UIkit: goods under a drop-down menu, and cart and address on one page.
import { catalog, each, inputs, money, page, picture, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Collezioni",
    ".uk-navbar-dropdown a",
    ".uk-card a",
    "[value=Malacca]",
    ".addtocart-button",
    ".uk-modal .uk-button-primary",
    see("#f-indirizzo"),
  ],
  products: catalog(
    { "gessato-detail": ["Ombrello gessato", 140], "tartan-detail": ["Ombrello scozzese", 155] },
    { options: { manico: ["Castagno", "Malacca"] } },
  ),
  routes: (shop) => {
    const euro = money("it-IT", "EUR");
    const tema = (title, corpo) =>
      page({
        title,
        lang: "it",
        head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
        body: `<nav class="uk-navbar-container uk-padding-small" uk-navbar="mode:click"><div class="uk-navbar-left"><a class="uk-logo" href="/">Vergante</a><ul class="uk-navbar-nav"><li><a href="#">Collezioni</a><div class="uk-navbar-dropdown"><ul class="uk-nav"><li><a href="/index.php/classici">Ombrelli classici</a></li></ul></div></li><li><a href="/index.php/carrello">Carrello</a></li></ul></div></nav><div class="uk-container uk-section"><h1>${title}</h1>${corpo}</div>`,
      });
    return {
      "GET /": () => tema("Ombrellai dal 1911", "<p>Ogni ombrello nasce da un solo bastone, curvato a vapore.</p>"),
      "GET /index.php/classici": () =>
        tema(
          "Ombrelli classici",
          `<div uk-grid>${each(shop.products, (p) => `<div><div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3>${p.name}</h3><p class="PricesalesPrice">${euro(p.price)}</p><a href="/index.php/classici/${p.id}">Dettagli prodotto</a></div></div>`)}</div>`,
        ),
      "GET /index.php/classici/:id": ({ product: p }) =>
        tema(
          p.name,
          `${picture(p)}<p>${euro(p.price)}</p><form class="product js-recalculate"><input type="hidden" name="virtuemart_product_id" value="${p.id}"><p>Manico: ${each(p.options.manico, (m) => `<label><input class="uk-radio" type="radio" name="manico" value="${m}" required> ${m} </label>`)}</p><input type="submit" class="addtocart-button uk-button uk-button-secondary" value="Acquista"></form><div id="vm" uk-modal><div class="uk-modal-dialog uk-modal-body"><p>1 x ${p.name} aggiunto al carrello.</p><button class="uk-button uk-modal-close">Continua lo shopping</button><a class="uk-button uk-button-primary" href="/index.php/carrello">Mostra carrello</a></div></div><script>document.forms[0].onsubmit=function(e){e.preventDefault();fetch('/index.php?option=com_virtuemart&view=cart&task=addJS',{method:'POST',body:new FormData(this)}).then(()=>UIkit.modal('#vm').show())}</script>`,
        ),
      "POST /index.php": ({ data }) => ({ stat: Number(shop.add(data.virtuemart_product_id, data)) }),
      "GET /index.php/carrello": () =>
        shop.count
          ? shop.checkout(
              tema(
                "Carrello",
                `<ul>${each(shop.lines, (l) => `<li>${l.quantity} × ${l.name}, ${l.variant}: ${euro(l.price)}</li>`)}</ul><form method="post"><h2>Dati di fatturazione</h2>${inputs("labelled", { email: "E-mail", nome: "Nome e cognome", indirizzo: "Indirizzo", cap: "CAP" })}<button class="uk-button uk-button-primary">Conferma acquisto</button></form>`,
              ),
            )
          : tema("Carrello", "Il carrello è vuoto."),
      "POST /index.php/carrello": () => shop.order(tema("Grazie per il tuo ordine", "")),
    };
  },
};
