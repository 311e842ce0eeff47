// No way on: the cart leads only to an enquiry.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a[href='/poptavka']", see("textarea")],
  products: catalog({ dvirka: ["Litinová dvířka", 3400], rost: ["Rošt do kamen", 690] }),
  routes: storefront({
    name: "Kamnářství Brod",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { checkout: "/poptavka" },
    words: { checkout: "Pokračovat" },
    routes: (s) => ({
      "GET /poptavka": () =>
        s.view(
          "Poptávka",
          '<h1>Nezávazná poptávka</h1><p>Online objednávky nepřijímáme. Pošleme vám cenovou nabídku.</p><form method="post"><label>E-mail <input name="email" type="email"></label><label>Váš dotaz <textarea name="dotaz"></textarea></label><button>Odeslat poptávku</button></form>',
        ),
      "POST /poptavka": () => s.shop.sent("enquiry", redirect("/")),
    }),
  }),
};
