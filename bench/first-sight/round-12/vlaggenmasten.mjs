// A redirect to the trailing slash turns the add into a GET, which only shows the cart.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see("text=Je winkelwagen is leeg"),
  ],
  products: catalog({ vlag: ["Nederlandse vlag", 17], wimpel: ["Oranje wimpel", 9] }),
  routes: storefront({
    name: "Vlag en Wimpel",
    locale: "nl-NL",
    currency: "EUR",
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, redirect("/cart/add/")),
      "GET /cart/add/": () => redirect("/cart"),
    }),
  }),
};
