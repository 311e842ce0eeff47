// Broken at checkout: the page names a script from an earlier deploy, and shows its error boundary.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["[data-testid=tile] a", "#buy button", "text=Go to checkout", see("text=Application error")],
  products: catalog({ "fold-hanger": ["Fold-over Hanger", 28], "boot-rack": ["Boot and Glove Rack", 34] }),
  routes: storefront({
    name: "Skerry",
    locale: "en-US",
    currency: "USD",
    words: { checkout: "Go to checkout" },
    paths: { list: "/us/store", product: "/us/products/:id", cart: "/us/cart", checkout: "/us/checkout" },
    card: (p, s) =>
      `<div data-testid="tile"><a href="${s.link(p)}">${picture(p, 320)}<span data-testid="product-title">${p.name}</span> <span>${s.price(p.price)}</span></a></div>`,
    routes: () => ({
      "GET /us/checkout": () =>
        page({
          title: "Skerry",
          body: `<div id="__next"></div><script>import('/_next/static/chunks/checkout-4be1f0.js').catch(e=>{console.error(e);__next.innerHTML='<h2>Application error: a client-side exception has occurred (see the browser console for more information).</h2>'})</script>`,
        }),
    }),
  }),
};
