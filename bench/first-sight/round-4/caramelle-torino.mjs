// UIkit: a menu that opens on hover, and a notification after the add.
import { APP, catalog, hover, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover("nav li>button"),
    "text=Dolci sfusi",
    "article a",
    "#buy button",
    see(".uk-notification"),
    ".uk-notification-message a",
    "text=Concludi l’acquisto",
    see("#f-street"),
  ],
  products: catalog({ gianduia: ["Gianduiotti 250 g", 14], menta: ["Pastiglie alla menta", 5] }),
  routes: storefront({
    name: "Caramelle Torino",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    header: () =>
      `<nav uk-navbar><ul class="uk-navbar-nav"><li><a href="/">Caramelle Torino</a></li><li><button class="uk-button uk-height-1-1">Specialità</button><div class="uk-navbar-dropdown"><a href="/shop">Dolci sfusi</a></div></li><li><a href="/cart">Carrello</a></li></ul></nav>`,
    home: () => "<h1>Dal 1921 sotto i portici</h1>",
    words: { add: "Metti nel carrello", checkout: "Concludi l’acquisto" },
    added: (s) => s.shop.cart,
  }),
};
