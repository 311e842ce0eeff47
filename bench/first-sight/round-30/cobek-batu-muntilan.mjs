import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cobek: ["Cobek Batu Merapi", 85000], lumpang: ["Lumpang Batu", 120000], set: ["Set Cobek Sambal", 150000] },
    { options: { variant: ["18 cm", "24 cm"] } },
  ),
  solution: [
    ".tile",
    ".van-action-bar-button",
    ".van-radio",
    "text=Masukkan Keranjang",
    ".van-submit-bar__button",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      291,
    ),
    "GET /*": () => page({ title: "Cobek Muntilan", lang: "id-ID", head: APP, css: "" }),
  }),
};
