import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ binchotan: ["紀州備長炭 2kg", 4800], suihan: ["炊飯用備長炭 3本", 1200] }),
  solution: ["main a", "button:has-text('カートに入れる')", see("[role=alert]")],
  routes: (shop) => ({
    "GET /api/items": () => shop.products,
    "POST /graphql": ({ data }) =>
      shop.dropAdd(data.variables?.id, {
        data: null,
        errors: [{ message: "Unknown argument 'sku' on field 'addItem'" }],
      }),
    "GET /*": () => page({ title: "紀州炭本舗", lang: "ja", css: "", head: APP }),
  }),
};
