// Headless UI: a radio group, and a bag that exists only as a dialog.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=radio]", "text=Add to bag", "text=Check out", see("#f-street")],
  products: catalog(
    { sleep: ["Merino Sleep Sack", 129], suit: ["Merino Bodysuit", 49] },
    { options: { age: ["0–6 m", "6–18 m"] } },
  ),
  routes: storefront({
    name: "Bramble Baby",
    locale: "en-NZ",
    currency: "NZD",
    head: APP,
    css: "[role=radio]{border:1px solid #bbb;padding:8px;margin:4px;cursor:pointer}[data-checked]{background:#cdb}",
    cartLink: () => '<button id="bag">Bag</button>',
    buy: (p, s) => s.addForm(p, '<div id="ages"></div><p><button>Add to bag</button></p>'),
    end: () => '<div id="app"></div>',
    added: (s) => s.shop.cart,
    routes: (s) => ({ "GET /cart.js": () => s.shop.cart, "GET /cart": () => redirect("/") }),
  }),
};
