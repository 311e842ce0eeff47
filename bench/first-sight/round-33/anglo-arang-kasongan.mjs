import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "anglo-bulat": ["Anglo Tanah Liat Bulat", 45000],
      "anglo-sate": ["Anglo Sate Panjang", 68000],
      kendil: ["Kendil Gudeg", 52000],
    },
    { options: { ukuran: ["Kecil", "Sedang", "Besar"] } },
  ),
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio:has-text('Sedang')",
    ".van-popup .van-button",
    see(".van-toast"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=alamat]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/h5/products",
      cart: "/h5/cart",
      add: "/h5/cart/items",
      checkout: "/h5/checkout",
      order: "/h5/orders",
    }),
    "GET /*": () =>
      page({ title: "Gerabah Kasongan", lang: "id", head: APP, css: "#app{max-width:640px;margin:auto}" }),
  }),
};
