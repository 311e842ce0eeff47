// A Lit cart drawer in a shadow root.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "cart-drawer a",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "raised-bed-kit": ["Raised Bed Kit", 189], "window-box": ["Window Box", 49] }),
  routes: storefront({
    name: "Cedar & Soil",
    locale: "en-US",
    currency: "USD",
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
    added: (s) => s.shop.cart,
    end: () => "<cart-drawer></cart-drawer>",
    head: APP,
  }),
};
