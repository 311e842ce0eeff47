// Pico, with a required line of text and a native dialog.
import { APP, catalog, fill, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", fill("[name=text]", "Bezahlt"), "#buy button", "dialog a", see("#f-street")],
  products: catalog({ holz: ["Holzstempel mit Text", 24], rund: ["Rundstempel", 32] }, { options: { text: [] } }),
  routes: storefront({
    name: "Stempelwerk",
    locale: "de-CH",
    currency: "CHF",
    head: stylesheet("@picocss/pico/css/pico.min.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Ihr Stempeltext * <input name="text" maxlength="30" required></label><button>In den Warenkorb legen</button>`,
      ),
    end: () => "<dialog></dialog>",
    added: (s) =>
      `<article>${s.lines()}<form method="dialog"><button class="secondary">Weiter einkaufen</button></form><a role="button" href="/checkout">Zur Kasse</a></article>`,
  }),
};
