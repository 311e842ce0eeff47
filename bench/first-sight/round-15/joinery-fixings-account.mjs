// A trade counter that knows the branch's account: the basket's Checkout button books the order to it.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".sku a", "#buy button", "button:text-is('Checkout')", see("text=Booked to your account")],
  products: catalog({
    "csk-4x40": ["Countersunk screws 4 × 40, box of 200", 6.4],
    "dowel-8": ["Beech dowels 8 mm, bag of 100", 3.2],
  }),
  routes: storefront({
    name: "Joinery Fixings",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket", add: "Add to basket" },
    paths: { cart: "/basket" },
    card: (p, s) =>
      `<dl class="sku"><dt><a href="${s.link(p)}">${picture(p, 120)}${p.name}</a></dt><dd>${s.price(p.price)} ex VAT</dd></dl>`,
    cart: (s) =>
      `<p>Account 20417, Mill Lane workshop</p><form method="post" action="/basket/proceed">${s.lines()}<button>Checkout</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/basket"),
      "POST /basket/proceed": () => s.order("Booked to your account"),
    }),
  }),
};
