// A UIkit modal after the add, and a delivery step before the address.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".uk-modal .to-cart",
    "main a.btn",
    "[name=doprava]",
    "main form button",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "oplatky-oriskove": ["Oplatky oříškové", 89], trojhranky: ["Trojhránky", 69] }),
  routes: storefront({
    name: "Lázeňské oplatky",
    locale: "cs-CZ",
    currency: "CZK",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    added: (s) =>
      `<div class="uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h3>Přidáno do košíku</h3>${toCart(s)}</div>`,
    cart: (s) => `${s.lines()}<a class="btn" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava",
          `<h1>Doprava a platba</h1><form action="${s.paths.checkout}"><label><input type="radio" name="doprava" value="ppl" required> PPL, dobírka</label><label><input type="radio" name="doprava" value="cp"> Česká pošta</label><button>Pokračovat</button></form>`,
        ),
    }),
  }),
};
