// The add says that it worked, but the session is not kept and the cart stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    ".product-block a",
    "#buy button",
    see("text=Added to your cart"),
    "text=View cart",
    see("text=Your cart is empty"),
  ],
  products: catalog({ arch: ["Travertine Arch Bookends", 72], wedge: ["Steel Wedge Bookends", 48] }),
  routes: storefront({
    name: "Alcove",
    locale: "en-US",
    currency: "USD",
    structured: true,
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}">${picture(p, 300)}<span class="title">${p.name}</span></a> ${s.price(p.price)}</div>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p role="status">Added to your cart. <a href="/cart">View cart</a></p>`,
          ),
        ),
    }),
  }),
};
