// A Magnific Popup upsell after the add.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", ".mfp-content a", "main a.btn", see("#f-street")],
  products: catalog({ merino: ["Merino ponožky", 289], bambus: ["Bambusové ponožky", 149] }),
  routes: storefront({
    name: "Ponožky z Vysočiny",
    locale: "cs-CZ",
    currency: "CZK",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      APP,
    paths: { cart: "/kosik", checkout: "/objednavka/krok-1" },
    css: ".popup{position:relative;background:#fff;padding:30px;width:480px;margin:auto}",
    added: (s) =>
      `<div class="popup"><h2>Zboží je v košíku</h2><p>Hodí se k tomu: ${s.shop.products[1].name}</p><form method="post" action="/cart/add"><input type="hidden" name="id" value="bambus"><button>Přihodit</button></form><a href="/kosik">Přejít do košíku</a></div>`,
  }),
};
