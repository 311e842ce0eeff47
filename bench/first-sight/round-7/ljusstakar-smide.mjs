// The cart is the checkout, and the address is asked in a payment provider's frame.
import { catalog, page, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", (page) => page.frameLocator("iframe").locator("#f-street").waitFor()],
  products: catalog({ enkel: ["Ljusstake Enkel", 395], tre: ["Ljusstake Trearmad", 795] }),
  routes: storefront({
    name: "Smedjan i Gusum",
    locale: "sv-SE",
    currency: "SEK",
    paths: { cart: "/kassa" },
    words: { cart: "Kassa", add: "Köp" },
    cart: (s) =>
      `${s.lines()}<iframe id="kco-iframe" title="Checkout" src="/kco/snippet" width="600" height="520"></iframe>`,
    routes: (s) => ({
      "GET /kco/snippet": () =>
        s.shop.checkout(
          page({
            title: "Checkout",
            lang: "sv",
            css: "",
            body: `<form method="post" action="/checkout" target="_top"><h2>Dina uppgifter</h2>${s.fields()}<button>Betala köp</button></form>`,
          }),
        ),
    }),
  }),
};
