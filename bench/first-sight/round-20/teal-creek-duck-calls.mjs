// The add handler calls a tracking pixel that was removed, and throws before it sends anything.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [".grid-product__link", "#AddToCart", "header a[href='/cart']", see("text=Your cart is empty")],
  products: catalog({ "single-reed": ["Single Reed Mallard Call", 65], "teal-whistle": ["Teal Whistle", 18] }),
  routes: storefront({
    name: "Teal Creek Calls",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/calls" },
    card: (p, s) =>
      `<div class="grid-product"><a class="grid-product__link" href="${s.link(p)}">${picture(p)}<div class="grid-product__title">${p.name}</div>${s.price(p.price)}</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p>In stock, ready to ship</p><button id="AddToCart" name="add">Add to cart</button>`)}<script>buy.addEventListener('submit',e=>{e.preventDefault();fbq('track','AddToCart');buy.submit()})</script>`,
  }),
};
