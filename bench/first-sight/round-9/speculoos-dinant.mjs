// The home page shows no products; a hover menu leads to them. The checkout opens in a new tab.
import { catalog, hover, see, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    hover(".menu"),
    ".menu a",
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    async (page) => {
      const tab = page.waitForEvent("popup");
      await page.click("a.next");
      await tab;
    },
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "couque-au-miel": ["Couque au miel", 8], "couque-de-rins": ["Couque de Rins", 7] }),
  routes: storefront({
    name: "Couques de Dinant",
    locale: "fr-BE",
    currency: "EUR",
    css: ".menu ul{display:none;position:absolute;margin:0;background:#eee;padding:16px}.menu:hover ul{display:block}",
    header: (s) =>
      `<header><a href="/">Couques de Dinant</a><div class="menu">Nos douceurs<ul><li><a href="/shop">Les couques</a></li></ul></div>${toCart(s)}</header>`,
    home: () => "<h1>Cuites au feu depuis 1860</h1><p>Farine et miel, rien d’autre.</p>",
    cart: (s) => `${s.lines()}<a class="next" target="_blank" href="/checkout">Valider mon panier</a>`,
  }),
};
