import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ e4: ["E4 Horse Nails, box", 19], rasp: ["Hoof Rasp", 27] }),
  solution: ["main article a", "#buy button", "#go", see("text=Order received")],
  routes: storefront({
    name: "Forge Direct",
    locale: "en-GB",
    currency: "GBP",
    cartLink: (s) => `<span>Signed in: Dale Forge</span><a href="/cart">Basket (${s.shop.count})</a>`,
    cart: (s) =>
      `${s.lines()}<p>Goods go to your usual address and are charged to your monthly account.</p><form method="post" action="/cart/checkout"><button id="go">Checkout</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /cart/checkout": () => s.order("Order received"),
    }),
  }),
};
