// Headless UI: radio cards, a slide-over, and a checkout drawn inside the slide-over.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#rcc-decline-button",
    "li a",
    "[role=radio]",
    "text=Add to pack",
    "button:text-is('Checkout')",
    see("[name=postal]"),
  ],
  products: catalog(
    { jugs: ["Roof Jugs, set of 5", 65], crimps: ["Granite Crimps, set of 10", 48] },
    { options: { colour: ["Cobalt", "Signal yellow", "Black"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/trpc/holds",
      cart: "/trpc/cart.get",
      add: "/trpc/cart.add",
      checkout: "/trpc/checkout.begin",
      order: "/trpc/checkout.pay",
    }),
    "GET /*": () =>
      page({
        title: "Cobalt Holds",
        head: APP,
        css: "[role=radio]{display:inline-block;padding:12px;margin:6px;border:1px solid #bbb;cursor:pointer}[data-checked]{outline:2px solid blue}.over{position:fixed;inset:0;background:#0006;z-index:1000}.panel{margin-left:auto;width:400px;height:100%;padding:24px;background:#fff}label{display:block}",
      }),
  }),
};
