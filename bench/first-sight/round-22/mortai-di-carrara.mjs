// A Joomla shop on UIkit, routed by query string, with a guest choice before the address.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".uk-card a",
    ".addtocart-button",
    "#aggiunto a",
    "text=Concludi l’ordine",
    "text=Acquista senza registrarti",
    see("[name=cap]"),
  ],
  products: catalog({ 31: ["Mortaio genovese 18 cm", 74], 32: ["Pestello in ulivo", 16] }),
  routes: (shop) => {
    const url = (view) => `/index.php?option=com_virtuemart&view=${view}`;
    const modello = (title, corpo) =>
      page({
        title,
        lang: "it",
        head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
        body: `<nav class="uk-navbar-container uk-padding-small"><a class="uk-logo" href="/">Mortai di Carrara</a><a href="${url("cart")}">Mostra carrello</a></nav><main class="uk-container uk-section"><h1>${title}</h1>${corpo}</main>`,
      });
    const views = {
      productdetails: (p) =>
        modello(
          p.name,
          `${picture(p, 280)}<p class="PricesalesPrice">${p.price},00 €</p><form onsubmit="event.preventDefault();fetch('${url("cart")}&task=addJS',{method:'POST',body:new FormData(this)}).then(()=>UIkit.modal('#aggiunto').show())"><input type="hidden" name="virtuemart_product_id" value="${p.id}"><input type="submit" class="addtocart-button uk-button uk-button-primary" value="Metti nel carrello"></form><div id="aggiunto" uk-modal><div class="uk-modal-dialog uk-modal-body"><p>1 × ${p.name} aggiunto al carrello.</p><button class="uk-button uk-modal-close">Continua gli acquisti</button> <a class="uk-button uk-button-primary" href="${url("cart")}">Mostra carrello</a></div></div>`,
        ),
      cart: () =>
        modello(
          "Carrello",
          shop.count
            ? `<table class="uk-table">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>${l.price},00 €</td></tr>`)}</table><a class="uk-button uk-button-primary" href="${url("accesso")}">Concludi l’ordine</a>`
            : "Il carrello è vuoto",
        ),
      accesso: () =>
        modello(
          "Come vuoi procedere?",
          `<div class="uk-child-width-1-2" uk-grid><form method="post" action="/login"><h3>Sono già cliente</h3><input class="uk-input" name="username" placeholder="Nome utente"><input class="uk-input" type="password" name="password" placeholder="Password"><button class="uk-button">Accedi</button></form><div><h3>Nuovo cliente</h3><a class="uk-button uk-button-default" href="${url("user")}">Acquista senza registrarti</a></div></div>`,
        ),
      user: () =>
        shop.count
          ? shop.checkout(
              modello(
                "Dati di fatturazione",
                `<form method="post" action="/conferma">${inputs("labelled", { email: "E-mail", nome: "Nome e cognome", indirizzo: "Indirizzo", cap: "CAP" })}<button class="uk-button">Conferma acquisto</button></form>`,
              ),
            )
          : redirect("/"),
    };
    return {
      "GET /": () =>
        modello(
          "Marmo lavorato al tornio",
          `<div uk-grid>${each(shop.products, (p) => `<div><div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3><a href="${url("productdetails")}&pid=${p.id}">${p.name}</a></h3>${p.price},00 €</div></div>`)}</div>`,
        ),
      "GET /index.php": ({ data }) => views[data.view]?.(shop.product(data.pid) ?? shop.products[0]) ?? redirect("/"),
      "POST /index.php": ({ data }) => ({ stat: Number(shop.add(data.virtuemart_product_id)) }),
      "POST /login": () => shop.sent("sign-in", redirect(url("accesso"))),
      "POST /conferma": () => shop.order(modello("Grazie", "")),
    };
  },
};
