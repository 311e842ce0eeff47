// Headless UI: a size radio group and a slide-over, under a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a", "[role=radio]", "text=Add to bag", "[role=dialog] a", see("[autocomplete=street-address]")],
  products: catalog(
    { "five-panel": ["Five Panel Cap", 34], legionnaire: ["Legionnaire Cap", 42] },
    { options: { fit: ["S/M", "L/XL"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/cart",
      add: "/api/cart/entries",
      checkout: "/api/checkout-session",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Upland",
        head: APP,
        css: "[role=radio]{display:inline-block;border:1px solid;padding:10px;margin:8px 8px 8px 0}[data-checked]{background:#cde}.fixed{position:fixed;inset:0;background:#0005;z-index:1000}.panel{background:#fff;width:360px;height:100%;margin-left:auto;padding:24px}",
      }),
  }),
};
