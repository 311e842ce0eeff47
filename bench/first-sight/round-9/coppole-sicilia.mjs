// Slim Select, and an add that takes two seconds.
import { APP, catalog, optionTags, pause, picture, see, storefront } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="taglia" ${attributes}><option value="">—</option>${optionTags(p.options.taglia, p.soldOut)}</select></p>`;
const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    ".ss-main",
    ".ss-option:text-is('58')",
    "#buy button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "coppola-in-velluto": ["Coppola in velluto", 49], "coppola-in-lino": ["Coppola in lino", 45] },
    { options: { taglia: ["56", "58", "60"] } },
  ),
  routes: storefront({
    name: "La Coppola",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    buy: (p, s) => s.addForm(p, select(p, "Taglia") + submit(s)),
    added: (s) => pause(2000).then(() => s.shop.cart),
    head: APP,
  }),
};
