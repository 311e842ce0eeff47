// Select2 on jQuery, and a Magnific popup after the add.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".select2-selection",
    ".select2-results__option:has-text('Ulivo')",
    "#buy button",
    "#ok a",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { tamburo: ["Grattugia a tamburo", 32], piana: ["Grattugia piana", 11] },
    { options: { manico: ["Faggio", "Ulivo"] } },
  ),
  routes: storefront({
    name: "Casalinghi Valgobbia",
    locale: "it-IT",
    currency: "EUR",
    added: (s) => s.shop.cart,
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Manico <select name="manico" style="width:200px"><option value="">--Seleziona--</option>${optionTags(p.options.manico)}</select></p><button>Acquista</button>`,
      ),
    end: () =>
      `<div id="ok" class="mfp-hide" style="position:relative;background:#fff;margin:auto;width:400px;padding:30px"><h3>Prodotto aggiunto</h3><a href="/cart">Vai al carrello</a></div>`,
  }),
};
