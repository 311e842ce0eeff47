// UIkit: the cart is an off-canvas bar behind an icon.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "[uk-toggle]", "#borsa a", see("#f-street")],
  products: catalog({ telo: ["Telo mare", 29], sdraio: ["Sdraio in faggio", 79] }),
  routes: storefront({
    name: "Ombrelloni Riviera",
    locale: "it-IT",
    currency: "EUR",
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("uikit/dist/js/uikit-icons.min.js"),
    cartLink: (s) =>
      `<a href="#borsa" uk-toggle><span uk-icon="bag"></span><span class="uk-badge">${s.shop.count}</span></a>`,
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
    end: (s) =>
      `<div id="borsa" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button>${s.shop.count ? `${s.lines()}<a class="uk-button uk-button-primary" href="/checkout">Vai alla cassa</a>` : s.words.empty}</div></div>`,
  }),
};
