// A one-page Chakra shop: products open in a modal, and the drawer turns into the checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Quick shop",
    ".chakra-radio:has-text('3 tiers')",
    "text=Add to cart",
    "button:has-text('Checkout')",
    see("[name=mobile]"),
  ],
  products: catalog(
    { steel: ["Steel Tiffin", 899], brass: ["Hammered Brass Tiffin", 2499] },
    { options: { tiers: ["2 tiers", "3 tiers"] } },
  ),
  routes: (shop) => ({
    "GET /": () => page({ title: "Dabba & Co", lang: "en-IN", head: APP }),
    ...jsonApi(shop, {
      catalog: "/fn/catalog",
      cart: "/fn/bag",
      add: "/fn/bag-add",
      checkout: "/fn/quote",
      order: "/fn/place",
    }),
  }),
};
