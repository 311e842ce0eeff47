// A Magento shop where checkout has been switched off in the settings.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".product-item-info a", ".tocart", "[data-role=proceed-to-checkout]", see("text=checkout is turned off")],
  products: catalog({ "alder-planks": ["Alder Grilling Planks", 21], "cedar-wraps": ["Cedar Wraps", 13] }),
  routes: storefront({
    name: "Sitka Plank Co.",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/grilling.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info">${picture(p)}<strong><a href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="stock available">In stock</div><button class="action primary tocart">Add to Cart</button>`,
      ),
    cart: (s) =>
      `${s.lines()}<ul class="checkout-methods-items"><li><button data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button></li></ul>`,
    routes: (s) => ({
      "GET /checkout/": () =>
        status(503, s.cartPage(`<div class="message-error" role="alert">One-page checkout is turned off.</div>`)),
    }),
  }),
};
