// Every product page dies of a PHP error.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["main a:has(img)", see("text=There has been an error")],
  products: catalog({ "scarpet-in-velluto": ["Scarpet in velluto", 65], zoccolo: ["Zoccolo", 48] }),
  routes: storefront({
    name: "Scarpets di Carnia",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><p><a class="product-item-link" href="${s.link(p)}">${p.name}</a></p><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout'"><span>${s.words.checkout}</span></button>`,
    routes: (s) => ({
      "GET /catalog.html": () => s.listPage(),
      "GET /:id.html": () =>
        status(500, "<h1>There has been an error processing your request</h1><p>Error log record number: 7710492</p>"),
    }),
  }),
};
