// The engraving is required, in a Shoelace input.
import { APP, catalog, fill, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    fill("sl-input input", "Rosella"),
    "sl-button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "brass-name-plate": ["Brass Name Plate", 140], "cast-number-plaque": ["Cast Number Plaque", 85] },
    { options: { engraving: [] } },
  ),
  routes: storefront({
    name: "Verandah Signs",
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
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-input name="engraving" label="Your wording" maxlength="20" required></sl-input><br><sl-button type="submit" variant="primary">Add to cart</sl-button>`,
      ),
    head: APP,
  }),
};
