// A Foundation reveal asks for an e-mail address on the first page of a visit.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".reveal .close-button",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ canvasback: ["Canvasback Drake", 189], teal: ["Blue-Winged Teal", 149] }),
  routes: storefront({
    name: "Chesapeake Decoy Carvers",
    locale: "en-US",
    currency: "USD",
    head: [
      stylesheet("foundation-sites/dist/css/foundation.min.css"),
      script("jquery/dist/jquery.min.js"),
      script("foundation-sites/dist/js/foundation.min.js"),
    ].join(""),
    paths: { cart: "/cart.php", add: "/cart.php", product: "/decoys/:id/" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="number" name="quantity" value="1" aria-label="Quantity"><button class="button expanded">Add to Cart</button>`,
      ),
    end: () =>
      `<div class="reveal" id="club" data-reveal><h2>Take 10% off</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email" required><button class="button">Continue</button></form><button class="close-button" data-close type="button">×</button></div><script>jQuery(document).foundation();if(!sessionStorage.club){sessionStorage.club=1;setTimeout(()=>jQuery("#club").foundation("open"),600)}</script>`,
  }),
};
