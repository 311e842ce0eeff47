// CookieConsent 3 as a bar; the checkout asks first whether the buyer is a guest.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#cc-main [data-role=necessary]",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    "[value=guest]",
    "#button-account",
    see("#f-street"),
  ],
  products: catalog({ thymari: ["Θυμαρίσιο μέλι", 13], elato: ["Μέλι ελάτης", 15] }),
  routes: storefront({
    name: "Μελισσοκομία Ταϋγέτου",
    locale: "el-GR",
    currency: "EUR",
    head: APP,
    words: { add: "Καλάθι", cart: "Το καλάθι μου", checkout: "Ολοκλήρωση παραγγελίας" },
    paths: { checkout: "/checkout/guest" },
    cart: (s) => `${s.lines()}<a class="btn" href="/checkout">${s.words.checkout}</a>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Ταμείο",
          `<h1>Βήμα 1: Επιλογές αγοράς</h1><form action="/checkout/guest"><p><label><input type="radio" name="account" value="register" checked> Δημιουργία λογαριασμού</label></p><p><label><input type="radio" name="account" value="guest"> Αγορά ως επισκέπτης</label></p><button id="button-account">Συνέχεια</button></form>`,
        ),
    }),
  }),
};
