// A UIkit dialog after the add leads to the cart, as VirtueMart's does.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".uk-modal a.showcart",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ dodici: ["Balsamico 12 anni", 48], saba: ["Saba di Lambrusco", 11] }),
  routes: storefront({
    name: "Acetaia Ferrari",
    locale: "it-IT",
    currency: "EUR",
    head: [stylesheet("uikit/dist/css/uikit.min.css"), APP].join(""),
    paths: { product: "/prodotti/:id-detail", cart: "/carrello.html", checkout: "/cassa.html" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<input class="uk-input uk-form-width-xsmall" name="quantity" value="1"> <button class="uk-button uk-button-secondary addtocart-button">Acquista</button>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
