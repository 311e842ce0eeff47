import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { estuary: ["Estuary, Issue 4", 12], groynes: ["Forty Groynes", 15], "sea-glass": ["A Sea Glass Index", 9] },
    { options: { edition: ["Stapled", "Hand-sewn"] } },
  ),
  solution: [
    "main button",
    "[role=combobox]",
    "[role=option]:has-text('Stapled')",
    "text=Add to tote",
    "text=Check out",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/products",
      cart: "/api/v2/cart",
      add: "/api/v2/cart/items",
      checkout: "/api/v2/checkout",
      order: "/api/v2/orders",
    }),
    "GET /*": () =>
      page({
        title: "Lowtide Press",
        lang: "en-IE",
        head: APP,
        css: ".shade{position:fixed;inset:0;background:#0007}.box{position:fixed;top:10%;left:50%;translate:-50%;background:#fff;padding:32px}.sheet{position:fixed;inset:auto 0 0;background:#fff;padding:24px 40px;border-radius:16px 16px 0 0}.menu{background:#fff;border:1px solid;padding:8px}.tile{border:0;background:none;cursor:pointer}label{display:block;margin:8px 0}",
      }),
  }),
};
