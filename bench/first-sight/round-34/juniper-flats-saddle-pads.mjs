import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** A Chakra menu for the size, and a dialog that offers a guest checkout. */
export default {
  expected: "works",
  products: catalog(
    { contour: ["Contour Wool Pad", 159], ranch: ["Ranch Blanket", 95] },
    { options: { size: ["30 × 30", "32 × 32"] } },
  ),
  solution: [
    "main a",
    "text=Select size",
    "[role=menuitem]",
    "text=Add to Bag",
    "text=Check out as guest",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mobify/products",
      cart: "/mobify/cart",
      add: "/mobify/cart/lines",
      checkout: "/mobify/checkout",
      order: "/mobify/orders",
    }),
    "GET /*": () =>
      page({
        title: "Juniper Flats",
        lang: "en",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
