// The checkout page names a script from an older build, so its spinner never ends.
import { catalog, page, picture, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "[data-testid=product-wrapper]",
    "[data-testid=add-product-button]",
    "[data-testid=checkout-button]",
    wait(600),
    see("[role=progressbar]"),
  ],
  products: catalog({ tote: ["Sheet Bag", 58], ditty: ["Ditty Bag", 27] }),
  routes: storefront({
    name: "Halyard",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/gb/store", product: "/gb/products/:id", cart: "/gb/cart", checkout: "/gb/checkout" },
    card: (p, s) =>
      `<a class="group" data-testid="product-wrapper" href="${s.link(p)}">${picture(p, 300)}<p data-testid="product-title">${p.name}</p><p data-testid="price">${s.price(p.price)}</p></a>`,
    buy: (p, s) => s.addForm(p, `<button data-testid="add-product-button">Add to cart</button>`),
    cart: (s) =>
      `<h2>Summary</h2>${s.lines()}<a data-testid="checkout-button" href="/gb/checkout?step=address">Go to checkout</a>`,
    routes: () => ({
      "GET /gb/checkout": () =>
        page({
          title: "Checkout | Halyard",
          css: "@keyframes spin{to{rotate:1turn}}[role=progressbar]{width:40px;height:40px;margin:200px auto;border:4px dotted;border-radius:50%;animation:spin 1s infinite}",
          body: `<div id="__next"><div role="progressbar" aria-label="Loading"></div></div><script src="/_next/static/chunks/pages/checkout-8d41c7.js"></script>`,
        }),
    }),
  }),
};
