// CookieConsent 3 locks the page, and the cart is an icon.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["[data-role=necessary]", "article a", "#buy button", "text=Ik ga bestellen", see("#f-street")],
  products: catalog({ blik: ["Stroopwafels in blik", 9.5], mini: ["Mini stroopwafels", 4] }),
  routes: storefront({
    name: "De Stroopwafelkraam",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") + APP,
    paths: { cart: "/mandje", checkout: "/afrekenen" },
    words: { add: "In mijn mandje", checkout: "Ik ga bestellen" },
    cartLink: (s) => `<a href="/mandje" title="Mandje">🧺<sup>${s.shop.count}</sup></a>`,
  }),
};
