// Checkout sends every visitor back to the cart.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("h1 >> text=Handlekurv")],
  products: catalog({ spark: ["Spark voksen", 2490], kjelke: ["Kjelke", 990] }),
  routes: storefront({
    name: "Sparkfabrikken",
    locale: "nb-NO",
    currency: "NOK",
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
