// The form still posts to an address that was retired.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", see(".summary"), (page) => page.waitForLoadState(), "#buy button", see("text=405")],
  products: catalog({ "kilim-canta": ["Kilim çanta", 950], heybe: ["Heybe", 1400] }),
  routes: storefront({
    name: "Uşak Kilim Evi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { list: "/magaza", product: "/urun/:id", add: "/sepet/ekle-v1", cart: "/sepet", checkout: "/siparis" },
    routes: (s) => ({
      "POST /sepet/ekle-v1": ({ data }) => s.shop.dropAdd(data.id, status(405, "<h1>405 Not Allowed</h1><hr>nginx")),
    }),
  }),
};
