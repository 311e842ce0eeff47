import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** Element Plus on hash routes, with cards that are not links. */
export default {
  expected: "works",
  products: catalog(
    { skatert: ["Скатерть с мережкой", 4200], dorozhka: ["Дорожка на стол", 1350] },
    { options: { choice: ["140×180", "140×220"] } },
  ),
  solution: [
    ".el-card",
    ".el-select",
    ".el-select-dropdown__item",
    "text=В корзину",
    ".el-message-box .el-button--primary",
    "text=Оформить заказ",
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
        title: "Костромской лён",
        lang: "ru",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
