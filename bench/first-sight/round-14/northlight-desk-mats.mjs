// A Tailwind UI-style app: Headless UI radios and a slide-over, with a cookie bar along the bottom.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".group a", "[role=radio]", "text=Add to bag", "[role=dialog] a", see("#postal-code")],
  products: catalog(
    { "felt-mat": ["Wool Felt Desk Mat", 55], "cork-mat": ["Cork Desk Mat", 39] },
    { options: { colour: ["Charcoal", "Tan", "Silver"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/catalog",
        cart: "/api/bag",
        add: "/api/bag/add",
        checkout: "/api/checkout-session",
        order: "/api/confirm",
      },
      350,
    ),
    "GET /*": () =>
      page({
        title: "Northlight",
        lang: "en-GB",
        head: APP,
        css: "[role=radio]{display:inline-block;width:32px;height:32px;border-radius:50%;margin:6px}[data-checked]{outline:2px solid indigo}.over{position:fixed;inset:0;background:#6b728099}.panel{margin-left:auto;width:380px;height:100%;padding:20px;background:#fff}",
      }),
  }),
};
