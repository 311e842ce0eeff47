// A Mantine app whose checkout call fails, and which shows an alert in place of the form.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["text=Sepete Ekle", "text=Ödemeye geç", see("[role=alert]")],
  products: catalog({ kupe: ["Telkari Küpe", 950], bros: ["Telkari Broş", 1400] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/urunler",
      cart: "/api/sepet",
      add: "/api/sepet/ekle",
      checkout: "/api/odeme",
      order: "/api/siparis",
    }),
    "GET /api/odeme": () => status(500, { message: "NullReferenceException" }),
    "GET /*": () => page({ title: "Telkari Mardin", lang: "tr-TR", head: APP }),
  }),
};
