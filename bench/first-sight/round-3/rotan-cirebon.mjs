// Ant Design in Indonesian: a segmented finish, a notification, and the checkout in a modal over the cart's table.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ant-card",
    ".ant-segmented-item:has-text('Cokelat')",
    "text=Masukkan Keranjang",
    see(".ant-notification-notice"),
    "header a[href='/keranjang']",
    "text=Lanjut ke Pembayaran",
    see("#alamat"),
  ],
  products: catalog(
    { "kursi-teras": ["Kursi Teras Rotan", 650000], "kap-lampu": ["Kap Lampu Anyaman", 185000] },
    { options: { warna: ["Natural", "Cokelat"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produk",
      cart: "/api/keranjang",
      add: "/api/keranjang/tambah",
      checkout: "/api/pembayaran",
      order: "/api/pesanan",
    }),
    "GET /*": () => page({ title: "Rotan Cirebon", lang: "id", head: APP, css: "" }),
  }),
};
