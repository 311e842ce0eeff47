import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { crossback: ["Crossback Apron", 64], bistro: ["Bistro Apron", 42], potters: ["Potter’s Split Apron", 78] },
    { options: { color: ["Oat", "Moss", "Ink"], size: ["Petite", "Standard", "Tall"] } },
  ),
  solution: [
    "main a",
    "[role=radio][aria-label=Moss]",
    "text=Select size",
    "[role=option]:has-text('Tall')",
    "text=Add to bag",
    "text=Proceed to Checkout",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Alder & Flax",
        lang: "en",
        head: APP,
        css: ".swatch{display:inline-block;width:32px;height:32px;border-radius:50%;margin:6px;cursor:pointer}.swatch[data-checked]{outline:2px solid;outline-offset:2px}.menu{background:#fff;border:1px solid;padding:8px}.menu [data-focus]{background:#eee}.shade{position:fixed;inset:0;background:#0005}.panel{position:fixed;inset:0 0 0 auto;width:320px;background:#fff;padding:24px}label{display:block;margin:8px 0}",
      }),
  }),
};
