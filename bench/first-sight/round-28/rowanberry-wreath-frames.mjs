import { catalog, see, storefront } from "../kit";

// The checkout page is a short code of a plug-in that was switched off.
export default {
  expected: "checkout",
  products: catalog({ copper: ["Copper Wreath Frame", 9.5], willow: ["Willow Wreath Base", 12] }),
  routes: storefront({
    name: "Rowanberry Floristry",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    routes: (s) => ({
      "GET /checkout": () => s.view("Checkout", "<h1>Checkout</h1><p>[onepage_checkout layout=”two-column”]</p>"),
    }),
  }),
  solution: ["text=Copper Wreath", "#buy button", "text=Proceed to checkout", see("text=onepage_checkout")],
};
