import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ brush: ["Hoof Pick with Brush", 6], folding: ["Folding Hoof Pick", 9], oil: ["Hoof Oil", 11] }),
  solution: [
    "article a",
    "#buy button",
    "main a.button",
    see("text=session has expired"),
    "main a.button",
    see("text=session has expired"),
  ],
  routes: storefront({
    name: "Bramshaw Tack",
    locale: "en-GB",
    currency: "GBP",
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?expired=1"),
      "GET /cart": ({ data }) =>
        s.cartPage(data.expired ? `<p role="alert">Sorry, your session has expired. Please try again.</p>` : ""),
    }),
  }),
};
