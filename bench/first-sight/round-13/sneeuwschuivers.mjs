// React Select and React Toastify.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", ".rs__control", ".rs__option", "#add", "#view", "#next", see("input[name*=postcode]")],
  products: catalog(
    { sneeuwschuiver: ["Sneeuwschuiver", 34], strooiwagen: ["Strooiwagen", 69] },
    { options: { steel: ["Hout", "Aluminium"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/storefront/products",
        cart: "/storefront/mand",
        add: "/storefront/mand/items",
        checkout: "/storefront/checkout",
        order: "/storefront/orders",
      },
      325,
    ),
    "GET /*": () => page({ title: "Winterklaar", lang: "nl-BE", css: "", head: APP }),
  }),
};
