// The add reports success, but the cart is never saved and stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".listing a", "#buy button", ".flash a", see("text=Your cart is empty")],
  products: catalog({ "four-pair": ["Four Pair Rack", 58], "six-pair": ["Six Pair Rack", 76] }),
  routes: storefront({
    name: "Larchwood",
    locale: "en-NZ",
    currency: "NZD",
    paths: { list: "/catalogue/", product: "/catalogue/:id/", add: "/basket/add/", cart: "/basket/" },
    css: ".flash{background:#dfd;padding:16px}",
    card: (p, s) =>
      `<article class="listing product_pod">${picture(p)}<h3><a href="${s.link(p)}">${p.name}</a></h3><p class="price_color">${s.price(p.price)}</p><p class="instock">In stock</p></article>`,
    routes: (s) => ({
      "POST /basket/add/": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<div class="flash" role="status">Added to your cart. <a href="/basket/">View cart</a></div>`,
          ),
        ),
    }),
  }),
};
