// A searchable Choices.js select, and a Tingle modal after the add.
import { APP, catalog, optionTags, picture, see, storefront } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="medida" ${attributes}><option value="">—</option>${optionTags(p.options.medida, p.soldOut)}</select></p>`;
const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    ".choices",
    ".choices__item--choice[data-value=Grande]",
    "#buy button",
    ".tingle-btn--primary",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "toalha-bordada": ["Toalha bordada", 140], "lenco-de-namorados": ["Lenço de namorados", 28] },
    { options: { medida: ["Pequena", "Grande"] } },
  ),
  routes: storefront({
    name: "Bordados do Funchal",
    locale: "pt-PT",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    buy: (p, s) => s.addForm(p, select(p, "Medida") + submit(s)),
    added: (s) => s.shop.cart,
    head: APP,
  }),
};
