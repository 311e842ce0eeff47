import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** A Vant phone layout: the action bar opens a sheet of sizes, which is confirmed. */
export default {
  expected: "works",
  products: catalog(
    { "non-la": ["Nón lá truyền thống", 120000], "quai-thao": ["Nón quai thao", 260000] },
    { options: { choice: ["Người lớn", "Trẻ em"] } },
  ),
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio",
    "text=Xác nhận",
    see(".van-toast"),
    ".van-action-bar-icon",
    ".van-submit-bar button",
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
        title: "Nón Làng Chuông",
        lang: "vi",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
