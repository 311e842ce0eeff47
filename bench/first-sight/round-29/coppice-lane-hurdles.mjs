import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ hazel: ["Hazel Hurdle 6 ft", 64], willow: ["Willow Edging", 18] }),
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=Your session has expired")],
  routes: storefront({
    name: "Coppice Lane",
    locale: "en-GB",
    currency: "GBP",
    routes: (site) => ({
      "GET /checkout": () => redirect("/cart?expired=1"),
      "GET /cart": ({ data }) =>
        site.cartPage(data.expired ? `<p role="alert">Your session has expired. Please try again.</p>` : ""),
    }),
  }),
};
