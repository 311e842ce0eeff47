// Ordering at the table: the tray's button sends it to the kitchen through tRPC.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=追加", "text=この内容で送信", see("text=承りました")],
  products: catalog({ shoyu: ["醤油らーめん", 900], gyoza: ["焼き餃子", 450] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/menu",
      cart: "/api/tray",
      add: "/api/tray/add",
      checkout: "/api/bill",
      order: "/api/trpc/ticket.send",
    }),

    "GET /*": () => page({ title: "麺処 こはく", lang: "ja-JP", head: APP, css: "" }),
  }),
};
