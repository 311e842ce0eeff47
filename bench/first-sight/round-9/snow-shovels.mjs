// The add handler calls a tracker that is no longer loaded.
import { APP, catalog, picture, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq/,
  solution: [".card a", (page) => page.waitForLoadState(), "#buy button", wait(500)],
  products: catalog({ "scoop-shovel": ["Scoop Shovel", 54], "roof-rake": ["Roof Rake", 79] }),
  routes: storefront({
    name: "Drift Tools",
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
    head: APP,
  }),
};
