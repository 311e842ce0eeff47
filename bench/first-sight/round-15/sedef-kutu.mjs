// An Element Plus shop with a coupon dialog on arrival and a message box after the add.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-dialog__headerbtn",
    ".el-card a",
    ".el-radio-button:has-text('Büyük')",
    "text=Sepete Ekle",
    "button:has-text('Sepete Git')",
    "text=Alışverişi Tamamla",
    see("[name=adres]"),
  ],
  products: catalog(
    { "sedef-taki-kutusu": ["Sedef Takı Kutusu", 1450], "ceviz-sandik": ["Ceviz Mini Sandık", 2100] },
    { options: { boy: ["Küçük", "Büyük"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/srv/urunler",
      cart: "/srv/sepet",
      add: "/srv/sepet/ekle",
      checkout: "/srv/siparis/adres",
      order: "/srv/siparis/onay",
    }),
    "GET /*": () =>
      page({ title: "Antep Sedef", lang: "tr", css: "", head: stylesheet("element-plus/dist/index.css") + APP }),
  }),
};
