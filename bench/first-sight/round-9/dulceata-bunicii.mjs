// Turbo drives every visit; the add is a frame's form.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-cart",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({
    "dulceata-de-nuci-verzi": ["Dulceață de nuci verzi", 32],
    "magiun-de-prune": ["Magiun de prune", 24],
  }),
  routes: storefront({
    name: "Dulceața Bunicii",
    locale: "ro-RO",
    currency: "RON",
    buy: (p, s) =>
      `<turbo-frame id="purchase" target="_top">${s.addForm(p, undefined, `data-turbo-frame="purchase"`)}</turbo-frame>`,
    added: () => redirect("/cart/notice"),
    routes: (s) => ({
      "GET /cart/notice": () => `<turbo-frame id="purchase" target="_top">Produs adăugat. ${toCart(s)}</turbo-frame>`,
    }),
    head: APP,
  }),
};
