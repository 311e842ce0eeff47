// Product pages fail with the platform's error report.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), see("text=Error log record")],
  products: catalog({ "bakr-hamam-tas": ["Bakır Hamam Tası", 420], 1314: ["Kese", 90] }),
  routes: storefront({
    name: "Hamam Tası",
    locale: "tr-TR",
    currency: "TRY",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" class="action primary checkout" onclick="location.href='${s.paths.checkout}'">${s.words.checkout}</button>`,
    routes: () => ({
      "GET /:id.html": () =>
        status(500, "<h1>There has been an error processing your request</h1><p>Error log record number: 8841027</p>"),
    }),
  }),
};
