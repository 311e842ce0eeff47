// UIkit's off-canvas is the cart.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

const next = (s) => `<a class="next" href="${s.paths.checkout}">${s.words.checkout}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#side .next",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1222: ["Чан номер 3", 85], 1223: ["Хлопка", 28] }),
  routes: storefront({
    name: "Родопски чанове",
    locale: "bg-BG",
    currency: "BGN",
    paths: {
      list: "/navigation/0191a",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="${s.paths.cart}" title="${s.words.cart}">🛒 <span id="count">${s.price(s.shop.total)}</span></a>`,
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    added: (s) => s.lines() + next(s),
    end: () =>
      `<div id="side" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><div id="lines"></div></div></div>`,
  }),
};
