// The checkout button calls an analytics function that is no longer loaded, and stops there.
import { catalog, picture, redirect, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /gtag is not defined/,
  solution: [".grid-product__link", ".add-to-cart", ".cart__checkout", wait(500), see(".cart__checkout")],
  products: catalog({ "bolster-bed": ["Bolster Bed", 120], "travel-mat": ["Travel Mat", 45] }),
  routes: storefront({
    name: "Bracken & Hound",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/collections/beds", product: "/collections/beds/products/:id" },
    card: (p, s) =>
      `<div class="grid-product"><a class="grid-product__link" href="${s.link(p)}">${picture(p)}<div class="grid-product__title">${p.name}</div><div class="grid-product__price">${s.price(p.price)}</div></a></div>`,
    buy: (p, s) =>
      s.addForm(p, '<button class="btn--full add-to-cart"><span data-add-to-cart-text>Add to cart</span></button>'),
    cart: (s) =>
      `${s.lines()}<p><label>Order note<br><textarea name="note"></textarea></label></p><button type="button" class="cart__checkout" onclick="gtag('event','begin_checkout',{event_callback(){location='/checkouts/c/5e1f'}})">Check out</button>`,
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
