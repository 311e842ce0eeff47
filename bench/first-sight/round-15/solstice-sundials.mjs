// The checkout's script was dropped by a deploy, and the page shows the framework's error.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "[data-testid=product-wrapper]",
    "[data-testid=add-product-button]",
    "[data-testid=checkout-button]",
    see("text=Application error"),
  ],
  products: catalog({ armillary: ["Armillary Sundial", 240], "slate-dial": ["Slate Wall Dial", 160] }),
  routes: storefront({
    name: "Solstice",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/store" },
    card: (p, s) =>
      `<a data-testid="product-wrapper" href="${s.link(p)}">${picture(p, 300)}<p data-testid="product-title">${p.name}</p><p>${s.price(p.price)}</p></a>`,
    buy: (p, s) => s.addForm(p, `<button data-testid="add-product-button">Add to cart</button>`),
    cart: (s) =>
      `${s.lines()}<h2>Summary</h2><a data-testid="checkout-button" href="/checkout?step=address">Go to checkout</a>`,
    routes: () => ({
      "GET /checkout": () =>
        page({
          title: "Solstice",
          body: `<div id="__next"></div><script src="/_next/static/chunks/checkout-8f21c.js" onerror="document.getElementById('__next').innerHTML='<h2>Application error: a client-side exception has occurred (see the browser console for more information).</h2>'"></script>`,
        }),
    }),
  }),
};
