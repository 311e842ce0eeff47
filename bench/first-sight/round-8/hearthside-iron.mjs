// A Foundation off-canvas cart; a quantity stepper stands before the button.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#minicart a.button", see("#f-street")],
  products: catalog({ skillet: ["No. 10 Skillet", 95], dutch: ["Dutch Oven", 210] }),
  routes: storefront({
    name: "Hearthside Iron",
    locale: "en-US",
    currency: "USD",
    head: [
      stylesheet("foundation-sites/dist/css/foundation.min.css"),
      script("jquery/dist/jquery.min.js"),
      script("foundation-sites/dist/js/foundation.min.js"),
      APP,
    ].join(""),
    structured: true,
    paths: { add: "/on/demandware.store/Sites-hearth-Site/en_US/Cart-AddProduct", checkout: "/checkout-begin" },
    words: { order: "Next: Payment" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="input-group"><a class="button hollow" onclick="this.nextSibling.stepDown()">−</a><input type="number" name="quantity" min="1" value="1"><a class="button hollow" onclick="this.previousSibling.stepUp()">+</a></div><button class="button add-to-cart">Add to Cart</button>`,
      ),
    added: (s) => `${s.lines()}<a class="button expanded" href="/checkout-begin">Checkout</a>`,
    end: () => `<div class="off-canvas position-right" id="minicart" data-off-canvas data-transition="overlap"></div>`,
  }),
};
