// htmx posts the add, gets a 500, and swaps nothing.
import { catalog, script, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", wait(500)],
  products: catalog({ frame: ["Frame Kit", 420], bars: ["Bamboo Bars", 65] }),
  routes: storefront({
    name: "Culm Cycles",
    locale: "en-GB",
    currency: "GBP",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p, s) => s.addForm(p, "<button>Add to basket</button>", `hx-post="/cart/add" hx-target="#count"`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(500, "<h1>Server Error (500)</h1>")),
    }),
  }),
};
