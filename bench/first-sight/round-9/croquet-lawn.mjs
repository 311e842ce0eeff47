// The checkout page prints a shortcode whose plugin is switched off.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("text=[wpsc_checkout]"),
  ],
  products: catalog({ "garden-croquet-set": ["Garden Croquet Set", 180], "ash-mallet": ["Ash Mallet", 45] }),
  routes: storefront({
    name: "Hoop and Mallet",
    locale: "en-GB",
    currency: "GBP",
    routes: (s) => ({ "GET /checkout": () => s.view("Checkout", "<h1>Checkout</h1><p>[wpsc_checkout]</p>") }),
  }),
};
