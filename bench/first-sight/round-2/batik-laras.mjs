// Preact in Indonesian, in the manner of a marketplace: chips, "+ Keranjang" beside "Beli Langsung", and "Beli (1)".
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".kartu",
    "button:text-is('L')",
    "text=+ Keranjang",
    "text=Lihat Keranjang",
    "text=Beli (1)",
    see("[name=hp]"),
  ],
  products: catalog(
    { parang: ["Kemeja Batik Parang Lengan Panjang", 245000], kawung: ["Blus Batik Kawung", 189000] },
    { options: { ukuran: ["M", "L", "XL"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/ajax/produk",
      cart: "/ajax/keranjang",
      add: "/ajax/atc",
      checkout: "/ajax/shipment",
      order: "/ajax/bayar",
    }),
    "GET /*": () =>
      page({
        title: "Batik Laras",
        lang: "id",
        head: APP,
        css: ".chip{border-radius:12px;border:1px solid #bbb;background:#fff}.chip.aktif{border-color:green;color:green}.snack{position:fixed;bottom:30px;left:35%;background:#dfd;padding:16px}",
      }),
  }),
};
