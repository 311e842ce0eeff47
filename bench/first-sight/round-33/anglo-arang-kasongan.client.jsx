import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    hash: location.hash,
    products: [],
    cart: { lines: [], count: 0 },
    sheet: false,
    ukuran: "",
    form: {},
  }),
  computed: {
    p() {
      return this.products.find((p) => this.hash === `#/produk/${p.id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.hash = location.hash;
    });
    [this.products, this.cart] = await Promise.all([
      get("/h5/products"),
      get(this.hash === "#/checkout" ? "/h5/checkout" : "/h5/cart"),
    ]);
  },
  methods: {
    go(path) {
      location.hash = path;
    },
    rp: (n) => `Rp${n.toLocaleString("id")}`,
    async add() {
      if (!this.ukuran) return showToast("Silakan pilih ukuran");
      this.cart = await post("/h5/cart/items", { id: this.p.id, ukuran: this.ukuran });
      this.sheet = false;
      showToast("Berhasil ditambahkan");
    },
    async checkout() {
      await get("/h5/checkout");
      this.go("/checkout");
    },
    order: () => post("/h5/orders"),
  },
  template: `<van-nav-bar title="Gerabah Kasongan" left-text="Beranda" right-text="Keranjang" @click-left="go('/')" @click-right="go('/keranjang')"/>
<template v-if="p"><img src="/assets/photo.svg" width="340" :alt="p.name"><h1>{{p.name}}</h1><p>{{rp(p.price)}}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Keranjang" :badge="cart.count||''" @click="go('/keranjang')"/><van-action-bar-button type="warning" text="+ Keranjang" @click="sheet=true"/></van-action-bar><van-popup v-model:show="sheet" position="bottom" round closeable style="padding:24px"><h3>Ukuran</h3><van-radio-group v-model="ukuran" direction="horizontal"><van-radio v-for="v in p.options.ukuran" :name="v">{{v}}</van-radio></van-radio-group><br><van-button block type="danger" @click="add">Masukkan Keranjang</van-button></van-popup></template>
<template v-else-if="hash==='#/keranjang'"><h1>Keranjang</h1><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price" currency="Rp"/><van-submit-bar button-text="Checkout" :disabled="!cart.count" @submit="checkout">Total {{rp(cart.total||0)}}</van-submit-bar></template>
<van-form v-else-if="hash==='#/checkout'&&cart.count" @submit="order"><h1>Alamat Pengiriman</h1><van-field v-for="(label,name) in {nama:'Nama penerima',telepon:'Nomor HP',alamat:'Alamat lengkap'}" v-model="form[name]" :name="name" :label="label" :rules="[{required:true}]"/><van-button native-type="submit" block>Buat Pesanan</van-button></van-form>
<template v-else><van-card v-for="item in products" :title="item.name" :price="item.price" currency="Rp" thumb="/assets/photo.svg" @click="go('/produk/'+item.id)"/></template>`,
})
  .use(Vant)
  .mount("#app");
