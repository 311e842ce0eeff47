// The toast says that it worked, but the session is never saved.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see(".notyf__toast"),
    "header a:has(#count)",
    see("text=Il carrello è vuoto"),
  ],
  products: catalog({ luna: ["Lanterna Luna", 29], stella: ["Lanterna Stella", 24] }),
  routes: storefront({
    name: "Luci di Carta",
    locale: "it-IT",
    currency: "EUR",
    head: APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { success: true }) }),
  }),
};
