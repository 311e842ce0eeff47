// The checkout button's handler reads a gift note that the theme no longer draws; the checkout needs the session that it makes.
import { APP, catalog, redirect, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Cannot read properties of null/,
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#go", wait(500)],
  products: catalog({ vise: ["Rotary Vise", 140], hackle: ["Grizzly Hackle", 38] }),
  routes: storefront({
    name: "The Tying Bench",
    locale: "en-US",
    currency: "USD",
    head: APP,
    cart: (s) => `${s.lines()}<button id="go" type="button">Secure checkout</button>`,
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
