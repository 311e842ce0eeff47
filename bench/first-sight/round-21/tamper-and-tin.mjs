// The add handler calls a tracker that is no longer loaded, and throws before it sends anything.
import { catalog, picture, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [".grid-product__link", ".add-to-cart", wait(400)],
  products: catalog({ "tamper-58": ["58 mm Tamper", 42], "knock-tin": ["Knock Tin", 28] }),
  routes: storefront({
    name: "Tamper & Tin",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/barista-tools" },
    card: (p, s) =>
      `<div class="grid-product"><a class="grid-product__link" href="${s.link(p)}">${picture(p)}<div class="grid-product__title">${p.name}</div>${s.price(p.price)}</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<button class="btn btn--full add-to-cart"><span data-add-to-cart-text>Add to cart</span></button>`)}<script>buy.addEventListener('submit',e=>{e.preventDefault();fbq('track','AddToCart');buy.submit()})</script>`,
  }),
};
