// MUI: a select, a snackbar and pages drawn on the client.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "li[data-value=Pedas]",
    "text=+ Keranjang",
    see("[role=alert]"),
    "header a[href='/keranjang']",
    "text=Lanjut ke Pengiriman",
    see("[name=alamat]"),
  ],
  products: catalog(
    { bawang: ["Sambal Bawang", 35000], roa: ["Sambal Roa", 48000] },
    { options: { level: ["Sedang", "Pedas"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v1/produk",
      cart: "/v1/keranjang",
      add: "/v1/keranjang",
      checkout: "/v1/pengiriman",
      order: "/v1/pesanan",
    }),
    "GET /*": () => page({ title: "Sambal Ibu", lang: "id", head: APP, css: "" }),
  }),
};
