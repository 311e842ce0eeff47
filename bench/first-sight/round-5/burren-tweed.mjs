// A Swiper of products on the home page, and a Foundation reveal after the add.
import { APP, catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".swiper-slide a", "#buy button", ".reveal a", see("#f-street")],
  products: catalog({ throw: ["Herringbone Throw", 110], scarf: ["Lambswool Scarf", 45] }),
  routes: storefront({
    name: "Burren Tweed",
    locale: "en-IE",
    currency: "EUR",
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("swiper/swiper-bundle.min.js") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    home: (s) =>
      `<h1>Woven in Clare</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide">${picture(p)}<h3>${p.name}</h3><a class="button" href="${s.link(p)}">Discover</a></div>`)}</div><div class="swiper-button-next"></div></div>`,
    end: () => `<div class="reveal" data-reveal></div>`,
    added: (s) =>
      `<h2>In your basket</h2>${s.lines()}<button data-close>Keep browsing</button> <a class="button" href="/checkout">Secure checkout</a>`,
  }),
};
