import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ tegole: ["Tegole valdostane", 4.5], panino: ["Panino con fontina", 3.8] }),
  solution: [
    "article a",
    "#buy button",
    "main a.button",
    "button:has-text('Continua come ospite')",
    see("h1:has-text('Ordine inviato')"),
  ],
  routes: storefront({
    name: "Bar del Convitto",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/merende", product: "/merende/:id", cart: "/carrello", checkout: "/cassa" },
    head: stylesheet("bulma/css/bulma.min.css"),
    routes: (site) => ({
      "GET /cassa": () =>
        site.view(
          "Cassa",
          `<div class="grid"><form class="box" method="post" action="/accedi"><h2>Hai la tessera?</h2><input class="input" name="tessera" placeholder="Numero tessera"><input class="input" type="password" name="pin" placeholder="PIN"><button class="button">Accedi</button></form><form class="box" method="post" action="/cassa/ospite"><h2>Senza tessera</h2><p>Ritiri e paghi al banco.</p><button class="button is-primary">Continua come ospite</button></form></div>`,
        ),
      "POST /accedi": () => site.shop.sent("sign-in", redirect("/cassa")),
      "POST /cassa/ospite": () => site.order("Ordine inviato"),
    }),
  }),
};
