// A deploy removed the checkout's script chunk, so its page never draws a form.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["[data-testid=product-card]", "#buy button", "text=Go to checkout", see("text=Application error")],
  products: catalog({ hopper: ["Cedar Hopper Feeder", 64], tube: ["Copper Tube Feeder", 45] }),
  routes: storefront({
    name: "Ashgrove",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/us/store", product: "/us/products/:id", cart: "/us/cart", checkout: "/us/checkout" },
    words: { checkout: "Go to checkout" },
    card: (p, s) =>
      `<a data-testid="product-card" href="${s.link(p)}">${picture(p, 260)}<span>${p.name}</span> <span>${s.price(p.price)}</span></a>`,
    routes: () => ({
      "GET /us/checkout": () =>
        page({
          title: "Checkout",
          css: "",
          body: `<main id="root"></main><script src="/_next/static/chunks/app/checkout/page-91c4e7.js" onerror="root.innerHTML='<h2>Application error: a client-side exception has occurred (see the browser console for more information).</h2>'"></script>`,
        }),
    }),
  }),
};
