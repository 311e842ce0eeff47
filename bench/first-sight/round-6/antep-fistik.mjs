// The buy control is an anchor, a Notyf toast confirms, and the count changes only on the next page.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#addCartBtn",
    see(".notyf__toast"),
    "header a[href='/sepet']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ kavrulmus: ["Kavrulmuş Fıstık 500 g", 520], ezme: ["Fıstık Ezmesi", 340] }),
  routes: storefront({
    name: "Antep Fıstıkçısı",
    locale: "tr-TR",
    currency: "TRY",
    head: APP,
    paths: { cart: "/sepet", checkout: "/odeme", add: "/srv/service/cart/add-to-cart" },
    words: { checkout: "Alışverişi Tamamla" },
    buy: (p) =>
      `<a id="addCartBtn" href="javascript:void(0)" data-id="${p.id}" style="background:#e60;color:#fff;padding:12px 40px">SEPETE EKLE</a>`,
    added: () => ({ status: 1 }),
  }),
};
