// Vue with Element Plus: a select, a message and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card a",
    ".el-select",
    "[role=option]:has-text('Ceviz')",
    "text=Sepete Ekle",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("[name=ilce]"),
  ],
  products: catalog(
    { "sef-bicagi": ["Şef Bıçağı 21 cm", 1450], "sebze-bicagi": ["Sebze Bıçağı", 520] },
    { options: { sap: ["Ceviz", "Zeytin"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/srv/urunler",
      cart: "/srv/sepet",
      add: "/srv/sepet/ekle",
      checkout: "/srv/odeme",
      order: "/srv/siparis",
    }),
    "GET /*": () => page({ title: "Bursa Bıçakçısı", lang: "tr", head: APP, css: "" }),
  }),
};
