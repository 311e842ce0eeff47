// A Radix select as an island in a server-rendered form.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]:has-text('Large')",
    "text=Add to basket",
    "text=Proceed to checkout",
    see("#f-street"),
  ],
  products: catalog(
    { owl: ["Owl Crew Socks", 12], fox: ["Fox Trainer Socks", 10] },
    { options: { fit: ["Small", "Large"] } },
  ),
  routes: storefront({
    name: "Sock Parliament",
    locale: "en-IE",
    currency: "EUR",
    head: APP,
    buy: (p, s) => s.addForm(p, `<div id="app"></div><p><button>Add to basket — ${s.price(p.price)}</button></p>`),
  }),
};
