import Vant from "vant";
import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";

const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<div class="grid"><router-link class="tile" v-for="p in products" :key="p.id" :to="'/p/' + p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{ p.name }}</h3>{{ price(p.price) }}</router-link></div>`,
};
const Product = {
  data: () => ({ product: null, variant: null, sheet: false }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/cart/lines", { id: this.product.id, variant: this.variant });
      this.sheet = false;
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="340"><div><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><van-action-bar><van-action-bar-button type="danger" text="+ Keranjang" @click="sheet = true" /></van-action-bar><van-action-sheet v-model:show="sheet" title="Pilih ukuran"><van-radio-group v-model="variant"><van-radio v-for="v in product.options.variant" :key="v" :name="v" style="margin:16px">{{ v }}</van-radio></van-radio-group><van-button block type="danger" :disabled="!variant" @click="add">Masukkan Keranjang</van-button></van-action-sheet></div></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    form: {},
    labels: { name: "Nama penerima", phone: "Nomor HP", address: "Alamat", email: "Email" },
  }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    send() {
      post("/api/orders", this.form);
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="send"><h1>Alamat Pengiriman</h1><div v-for="(label, name) in labels" :key="name"><van-field v-model="form[name]" :name="name" :label="label" /></div><p>{{ price(cart.total) }}</p><button>Buat Pesanan</button></form>`,
};

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: "/", component: Home },
    { path: "/p/:id", component: Product },
    { path: "/checkout", component: Checkout },
  ],
});
const app = createApp({
  data: () => ({ store }),
  methods: {
    checkout() {
      store.open = false;
      router.push("/checkout");
    },
  },
  template: `<div><header><router-link to="/">Cobek Muntilan</router-link><van-button @click="store.open = true">Keranjang ({{ store.cart.count }})</van-button></header><main><router-view /></main><van-popup v-model:show="store.open" position="bottom" closeable style="height:50%;padding:20px"><h2>Keranjang</h2><p v-for="line in store.cart.lines">{{ line.name }}, {{ line.variant }} × {{ line.quantity }}</p><p>{{ price(store.cart.total) }}</p><van-submit-bar button-text="Checkout" :disabled="!store.cart.count" @submit="checkout" /></van-popup></div>`,
});
app.config.globalProperties.price = new Intl.NumberFormat("id-ID", { style: "currency", currency: "IDR" }).format;
app.use(router).use(Vant).mount("#app");
