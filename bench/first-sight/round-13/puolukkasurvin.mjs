// The button's handler calls a tracker that is gone.
import { catalog, picture, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /gtag is not defined/,
  solution: ["main a:has(img)", see(".summary"), (page) => page.waitForLoadState(), "#buy button", wait(600)],
  products: catalog({ survin: ["Survin", 19], voiveitsi: ["Voiveitsi", 7] }),
  routes: storefront({
    name: "Puusorvaamo Aho",
    locale: "fi-FI",
    currency: "EUR",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/c1f9",
    },
    structured: true,
    card: (p, s) =>
      `<div class="card-wrapper"><a href="${s.link(p)}">${picture(p)}</a><h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<button name="checkout" class="cart__checkout-button">${s.words.checkout}</button></form>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<button type="button" onclick="gtag('event','add_to_cart');this.form.submit()">${s.words.add}</button>`,
      ),
  }),
};
