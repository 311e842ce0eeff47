// The variant script fails, so the add button is never enabled.
import { APP, catalog, optionTags, pick, picture, see, storefront } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="length" ${attributes}><option value="">—</option>${optionTags(p.options.length, p.soldOut)}</select></p>`;

export default {
  expected: "add",
  scriptError: /variants/,
  solution: [".card a", (page) => page.waitForLoadState(), pick("#choice", "8ft"), see("#buy button:disabled")],
  products: catalog(
    { "coiled-leash": ["Coiled Leash", 39], "straight-leash": ["Straight Leash", 35] },
    { options: { length: ["6ft", "8ft"] } },
  ),
  routes: storefront({
    name: "Reef Leash",
    locale: "en-AU",
    currency: "AUD",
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
    buy: (p, s) => s.addForm(p, `${select(p, "Length")}<button disabled>Add to cart</button>`),
    head: APP,
  }),
};
