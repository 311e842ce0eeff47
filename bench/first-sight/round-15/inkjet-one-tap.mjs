// A remembered customer's only product button charges the saved card.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".result a", "#buy-now", see("text=Order placed")],
  products: catalog({
    "photo-paper": ["Glossy Photo Paper, 100 sheets", 17],
    "matte-paper": ["Matte Art Paper, 50 sheets", 21],
  }),
  routes: storefront({
    name: "PaperTap",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/dp/:id" },
    cartLink: () => `<span>Hello, Dana</span><a href="/cart">Cart</a>`,
    card: (p, s) =>
      `<div class="result"><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a><p>★★★★☆ ${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<form method="post" action="/buy/${p.id}"><p>In stock. Arrives Thursday.</p><input id="buy-now" type="submit" value="Buy now"></form>`,
    routes: (s) => ({
      "POST /buy/:id": ({ data }) => {
        s.shop.add(data.id);
        return s.order("Order placed");
      },
    }),
  }),
};
