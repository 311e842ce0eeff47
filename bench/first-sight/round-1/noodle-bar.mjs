// Table service: "Order now" in the cart goes to the kitchen as a beacon, and a SweetAlert2 toast says so.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Add to cart", "text=Order now", see("text=kitchen has it")],
  products: catalog({ laksa: ["Prawn Laksa", 14], dandan: ["Dan Dan Noodles", 12.5] }),
  routes: storefront({
    name: "Noodle Bar",
    locale: "en-SG",
    currency: "SGD",
    head: APP,
    paths: { list: "/menu", product: "/menu/:id" },
    words: { shop: "Menu" },
    cart: (s) => `${s.lines()}<p>Table 12</p><a href="#" role="button" id="send">Order now</a>`,
    routes: (s) => ({ "POST /t/12/tickets": () => s.shop.order({}) }),
  }),
};
