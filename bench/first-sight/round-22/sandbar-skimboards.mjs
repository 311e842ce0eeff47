// The add reports success, but the session is never saved and the cart stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".board a", "#buy button", ".flash a", see("text=Your cart is empty")],
  products: catalog({ shorebreak: ["Shorebreak Skimboard", 210], flatland: ["Flatland Woody", 95] }),
  routes: storefront({
    name: "Sandbar Skimboards",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/boards", product: "/boards/:id", add: "/cart/items" },
    css: ".flash{background:#d8f5dc;padding:12px}",
    card: (p, s) =>
      `<section class="board"><h2><a href="${s.link(p)}">${p.name}</a></h2>${picture(p, 260)}<data value="${p.price}">${s.price(p.price)}</data></section>`,
    buy: (p, s) => s.addForm(p, `<input type="hidden" name="_token" value="Zk41"><button>Add to cart</button>`),
    routes: (s) => ({
      "POST /cart/items": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p class="flash" role="status">Added to your cart! <a href="/cart">View cart</a></p>`,
          ),
        ),
    }),
  }),
};
