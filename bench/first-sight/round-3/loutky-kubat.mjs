// Czech, with a11y-dialog: the first product is sold out, a gift is offered in the cart, and the cart has steps.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a:has-text('Vodník')",
    "#buy button",
    "text=Pokračovat v objednávce",
    "text=Ne, děkuji",
    see("[name=street]"),
  ],
  products: [
    { id: "kasparek", name: "Marioneta Kašpárek", price: 1290, soldOut: true },
    ...catalog({ vodnik: ["Marioneta Vodník", 1390], cert: ["Marioneta Čert", 1350] }),
    { id: "stojan", name: "Stojan na loutku", price: 290, extra: true },
  ],
  routes: storefront({
    name: "Loutky Kubát",
    locale: "cs-CZ",
    currency: "CZK",
    structured: true,
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#offer{position:fixed;inset:0;background:#0008;display:grid;place-items:center}#offer[aria-hidden]{display:none}#offer>div{background:#fff;padding:32px}",
    paths: {
      list: "/marionety/",
      product: "/marionety/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-1/",
    },
    buy: (p, s) =>
      p.soldOut
        ? `<p>Momentálně nedostupné</p><button>Hlídat</button>`
        : `<p>Skladem (3 ks)</p>${s.addForm(p, `<button data-testid="buttonAddToCart">Přidat do košíku</button>`)}`,
    cart: (s) =>
      `<p>1 Nákupní košík · 2 Doprava a platba · 3 Informace o vás</p>${s.lines()}<button data-a11y-dialog-show="offer">Pokračovat v objednávce</button><div id="offer" aria-hidden="true" aria-label="Nezapomněli jste na něco?"><div role="document"><h2>Nezapomněli jste na něco?</h2><p>Stojan na loutku, 290 Kč</p>${s.addForm({ id: "stojan" }, "<button>Přidat</button>")}<a href="${s.paths.checkout}">Ne, děkuji, pokračovat</a></div></div><script>new A11yDialog(offer)</script>`,
  }),
};
