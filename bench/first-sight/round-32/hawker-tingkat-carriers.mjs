import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { enamel: ["Enamel Tingkat", 45], steel: ["Steel Tingkat", 29], nyonya: ["Nyonya Tingkat", 78] },
    { options: { tiers: ["2 tiers", "3 tiers"] } },
  ),
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio:has-text('3 tiers')",
    "button:has-text('Confirm')",
    see("text=Added"),
    ".van-action-bar-icon:has-text('Cart')",
    ".van-submit-bar__button",
    see("[name=mobile]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Tingkat Lane", lang: "en", head: APP }),
  }),
};
