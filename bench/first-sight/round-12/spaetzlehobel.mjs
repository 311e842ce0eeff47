// Foundation: a reveal after the add, and a link named for the order that leads to the address.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "#added .button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ hobel: ["Spätzlehobel", 21.9], presse: ["Spätzlepresse", 44] }),
  routes: storefront({
    name: "Schwäbische Küche",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/artikel/:id", cart: "/warenkorb", checkout: "/bestellvorgang" },
    added: (s) => s.shop.cart,
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    buy: (p, s) => s.addForm(p, `<button class="button">In den Einkaufswagen</button>`),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/gutschein"><input name="code" placeholder="Gutscheincode"><button class="button secondary">Einlösen</button></form><a class="btn button" href="/bestellvorgang">Jetzt bestellen</a>`,
    end: () =>
      `<div class="reveal" id="added" data-reveal><p>Der Artikel wurde hinzugefügt.</p><a class="button" href="/warenkorb">Zum Einkaufswagen</a><button class="close-button" data-close aria-label="Schließen">×</button></div>`,
    routes: (s) => ({ "POST /gutschein": () => s.cartPage("<p>Ungültiger Code.</p>") }),
  }),
};
