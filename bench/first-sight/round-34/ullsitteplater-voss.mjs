import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** A react-select list, React Aria buttons and a modal. */
export default {
  expected: "works",
  products: catalog(
    { turplate: ["Sitteplate i tovet ull", 349], benkepute: ["Benkepute", 690] },
    { options: { farge: ["Koksgrå", "Natur", "Mosegrønn"] } },
  ),
  solution: [
    "main a",
    ".farge__control",
    ".farge__option",
    "text=Legg i handlekurv",
    "text=Gå til kassen",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "Voss Ullvare",
        lang: "nb",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
