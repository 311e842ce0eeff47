// The checkout page was deleted.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=Sayfa bulunamadı")],
  products: catalog({ cezve: ["Dövme Cezve", 380], fincan: ["Fincan Takımı", 640] }),
  routes: storefront({
    name: "Cezve Dükkânı",
    locale: "tr-TR",
    currency: "TRY",
    paths: { cart: "/sepet", checkout: "/odeme" },
    routes: (s) => ({ "GET /odeme": () => status(404, s.view("404", "<h1>Sayfa bulunamadı</h1>")) }),
  }),
};
