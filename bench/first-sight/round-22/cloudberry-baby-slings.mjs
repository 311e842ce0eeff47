// A Headless UI shop with a colour listbox, a cart popover and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[aria-haspopup=listbox]",
    "[role=option]:has-text('Rust')",
    "text=Add to bag",
    see("text=In your bag"),
    "header button",
    "a:has-text('Checkout')",
    see("#email-address"),
  ],
  products: catalog(
    { "linen-ring": ["Linen Ring Sling", 89], "stretch-wrap": ["Newborn Stretch Wrap", 59] },
    { options: { colour: ["Oat", "Rust", "Sage"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/slings",
      cart: "/api/bag",
      add: "/api/bag/add",
      checkout: "/api/bag/begin",
      order: "/api/bag/pay",
    }),
    "GET /*": () =>
      page({
        title: "Cloudberry Slings",
        lang: "en-NZ",
        head: APP,
        css: "header{justify-content:space-between}.panel{background:#fff;padding:16px;box-shadow:0 4px 16px #0003}[role=option]{padding:6px 20px;cursor:default}",
      }),
  }),
};
