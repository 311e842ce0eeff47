// The badge counts up at once, while the API refuses the add.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "header a:has(#count)",
    see("text=カートは空です"),
  ],
  products: catalog({ kyogi: ["競技用けん玉", 2200], urushi: ["漆けん玉", 6600] }),
  routes: storefront({
    name: "けん玉工房",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(401, { error: "invalid storefront token" })),
    }),
  }),
};
