// The store's plan has lapsed, so its checkout takes no orders.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".card a", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("text=accept payments")],
  products: catalog({ "light-gauge-set": ["Light Gauge Set", 8], "finger-picks": ["Finger Picks", 12] }),
  routes: storefront({
    name: "Five String Supply",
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
    routes: (s) => ({
      [`GET ${s.paths.checkout}`]: () =>
        status(
          402,
          page({
            title: "Unavailable",
            css: "",
            body: "<main><h1>This store can’t accept payments right now.</h1></main>",
          }),
        ),
    }),
  }),
};
