// UIkit: the header's cart is a dropdown.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    (page) => page.waitForLoadState("networkidle"),
    "#sepet",
    ".uk-dropdown a",
    see("[name=street]"),
  ],
  products: catalog({ dilli: ["Dilli Kaval", 950], dilsiz: ["Dilsiz Kaval", 1400] }),
  routes: storefront({
    name: "Kaval Ustası",
    locale: "tr-TR",
    currency: "TRY",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
    cartLink: (s) =>
      `<div class="uk-inline"><button id="sepet" class="uk-button uk-button-default">${s.shop.count} ürün - ${s.price(s.shop.total)}</button><div uk-dropdown="mode:click">${s.lines()}<a class="uk-button uk-button-primary" href="/checkout">Kasaya Git</a></div></div>`,
  }),
};
