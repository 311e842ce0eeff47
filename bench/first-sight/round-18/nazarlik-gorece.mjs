// PrimeVue: a select on each card, and a drawer cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".p-select",
    ".p-select-option",
    "text=Sepete Ekle",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("#adres"),
  ],
  products: catalog(
    { duvar: ["Cam Duvar Nazarlığı", 420], kapi: ["Keçeli Kapı Süsü", 560] },
    { options: { boy: ["Küçük", "Büyük"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/srv/urunler",
      cart: "/srv/sepet",
      add: "/srv/sepet/ekle",
      checkout: "/srv/odeme",
      order: "/srv/siparis",
    }),
    "GET /": () => page({ title: "Görece Boncuk", lang: "tr", head: APP, css: "" }),
  }),
};
