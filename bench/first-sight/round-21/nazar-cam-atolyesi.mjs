// Element Plus: radio buttons for the size, a message box after adding and a cart table.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card a",
    ".el-radio-button",
    "text=Sepete Ekle",
    "text=Sepete Git",
    "text=Sepeti Onayla",
    "text=Üye Olmadan Devam Et",
    see("[name=adres]"),
  ],
  products: catalog(
    { "duvar-nazarligi": ["Duvar Nazarlığı", 420], "damla-nazarlik": ["Damla Nazarlık", 260] },
    { options: { boy: ["8 cm", "12 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/srv/urunler",
      cart: "/srv/sepet",
      add: "/srv/sepet/ekle",
      checkout: "/srv/teslimat",
      order: "/srv/siparis",
    }),
    "POST /srv/giris": () => shop.sent("sign-in", { ok: false }),
    "GET /*": () =>
      page({
        title: "Nazarköy Cam Atölyesi",
        lang: "tr",
        head: stylesheet("element-plus/dist/index.css") + APP,
        css: "",
      }),
  }),
};
