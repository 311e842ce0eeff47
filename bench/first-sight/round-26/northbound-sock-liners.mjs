import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { silk: ["Silk Liner", 18], merino: ["Merino Liner", 22] },
    { options: { color: ["Gray", "Olive"], size: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  solution: [
    "text=Silk Liner",
    "[role=radio][aria-label=Olive]",
    "text=Choose a size",
    "[role=option]:text-is('M')",
    "text=Add to bag",
    "a:text('Checkout')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/bag",
      add: "/api/bag",
      checkout: "/api/session",
      order: "/api/pay",
    }),
    "GET /*": () =>
      page({
        title: "Northbound",
        head: APP,
        css: "[role=radio]{display:inline-block;width:32px;height:32px;border-radius:50%;margin:6px}[role=radio][data-checked]{outline:2px solid;outline-offset:2px}[role=listbox]{background:#fff;border:1px solid;width:160px}[role=option]{padding:8px}[data-disabled]{opacity:.4}.panel{position:fixed;inset:0 0 0 auto;width:300px;padding:24px;background:#fff;box-shadow:0 0 0 100vmax #0005}",
      }),
  }),
};
