// Laravel: the checkout answers 500 whenever the cart has something in it.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".group a", "#buy button", "text=Continue to checkout", see("text=Server Error")],
  products: catalog({ bronze: ["Bronze Opener", 32], horn: ["Horn Opener", 26] }),
  routes: storefront({
    name: "Halberd Desk Goods",
    locale: "en-US",
    currency: "USD",
    card: (p, s) =>
      `<div class="group relative">${picture(p)}<a class="text-sm" href="${s.link(p)}">${p.name}</a><p class="font-medium">${s.price(p.price)}</p></div>`,
    cart: (s) =>
      `<section aria-label="Order summary">${s.lines()}<a class="rounded-md" href="/checkout">Continue to checkout</a></section>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? status(500, page({ title: "Server Error", css: "", body: "<main>500 | Server Error</main>" }))
          : s.cartPage(),
    }),
  }),
};
