// A one-product Chakra landing page, with the order box far down and a modal cart.
import { APP, catalog, jsonApi, page, productLd, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Get yours",
    ".chakra-radio:has-text('Medium')",
    "#buy button",
    ".chakra-modal__footer a",
    see("[name=email]"),
  ],
  products: catalog(
    { hushwave: ["Hushwave Concert Earplugs", 34] },
    { options: { tip: ["Small", "Medium", "Large"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/.netlify/functions/products",
      cart: "/.netlify/functions/cart",
      add: "/.netlify/functions/cart-add",
      checkout: "/.netlify/functions/session",
      order: "/.netlify/functions/pay",
    }),
    "GET /*": () => page({ title: "Hushwave: hear the music", head: APP + productLd(shop.products[0], "USD") }),
  }),
};
