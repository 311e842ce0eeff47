// The checkout sends every visitor back to the cart.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    (page) => page.waitForLoadState("networkidle"),
    see("h1:has-text('Ostoskori')"),
  ],
  products: catalog({ kauha: ["Löylykauha", 24], kiulu: ["Kiulu", 49] }),
  routes: storefront({
    name: "Löylypuoti",
    locale: "fi-FI",
    currency: "EUR",
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
