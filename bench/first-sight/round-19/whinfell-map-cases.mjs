// The session store is read-only: an add is confirmed, but the basket stays empty.
import { catalog, optionTags, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tile a", "text=Add to basket", ".flash a", see("text=nothing in your basket")],
  products: catalog({ explorer: ["Explorer Map Case", 17], pocket: ["Pocket Map Case", 11] }),
  routes: storefront({
    name: "Whinfell Outdoor",
    locale: "en-GB",
    currency: "GBP",
    paths: { add: "/basket/add", cart: "/basket" },
    words: { cart: "Basket", empty: "There is nothing in your basket." },
    css: ".flash{background:#dfd;padding:14px}",
    card: (p, s) =>
      `<section class="tile"><h2><a href="${s.link(p)}">${p.name}</a></h2>${picture(p, 180)}<p>${s.price(p.price)}</p></section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>How many? <select name="quantity">${optionTags(["1", "2", "3"])}</select></label> <button>Add to basket</button>`,
      ),
    routes: (s) => ({
      "POST /basket/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p class="flash" role="status">Added to your basket. <a href="/basket">View basket</a></p>`,
          ),
        ),
    }),
  }),
};
