import { APP, fill, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    { id: "named-plaque", name: "Named Plot Plaque", price: 28, options: { wording: [] } },
    { id: "number-stake", name: "Plot Number Stake", price: 16, options: { wording: [] } },
    { id: "cover", name: "Parcel protection", price: 1.95, extra: true },
  ],
  solution: [
    "h3",
    fill("[name=wording]", "Plot 9"),
    "#buy button",
    "text=Continue without protection",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Whitlock Signwriters",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    words: { cart: "Basket" },
    paths: { cart: "/basket" },
    css: ".swiper-slide{height:300px!important;background:#dde5d2;padding:50px;box-sizing:border-box}",
    home: (site) =>
      `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide"><h1>Painted by hand</h1><a href="/shop">Browse the range</a></div><div class="swiper-slide"><h2>Good for ten winters</h2><a href="/info/about">How we make them</a></div></div></div>${site.grid()}`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><label>Your wording (up to 20 characters) *<br><input name="wording" maxlength="20" required></label></p><button>Add to basket</button>`,
      ),
    cart: (site) =>
      `${site.lines()}<form method="post" action="/basket/protect"><p>Parcel protection covers loss and damage for £1.95.</p><button>Checkout+ | ${site.price(site.shop.total + 1.95)}</button></form><p><a href="/checkout">Continue without protection</a></p>`,
    routes: (site) => ({
      "POST /basket/protect": () => {
        site.shop.add("cover");
        return redirect("/checkout");
      },
    }),
  }),
};
