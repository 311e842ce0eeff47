import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import "vant/lib/index.css";
import Vant from "vant";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ja-JP", { style: "currency", currency: "JPY" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/h5/cart/items", { id, ...choices }).then(keep);
get("/h5/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">合計: {{ price(store.cart.total) }}</p><p v-else>カートは空です</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/h5/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/item/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/h5/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><van-action-bar><van-action-bar-button type="danger" text="カートに追加" @click="sheet = true" /></van-action-bar><van-action-sheet v-model:show="sheet" title="サイズを選択"><van-radio-group v-model="v"><van-radio v-for="o in p.options.size" :name="o" style="margin:16px">{{ o }}</van-radio></van-radio-group><van-button block type="danger" :disabled="!v" @click="add(p.id, { size: v }).then(() => $router.push('/cart'))">決定</van-button></van-action-sheet></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>カート</h1><cart-lines /><div v-if="store.cart.count"><van-submit-bar button-text="レジへ" @submit="$router.push('/confirm')" /></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/h5/checkout");
  },
  methods: { submit: (event) => post("/h5/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>お届け先</h1><p><label>E-mail <input name="email" required></label></p><p><label>お名前 <input name="name" required></label></p><p><label>住所 <input name="street" required></label></p><p><label>郵便番号 <input name="postcode" required></label></p><p><label>電話番号 <input name="phone" required></label></p><cart-lines /><button>注文を確定する</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/item/:id", component: Product },
  { path: "/cart", component: Cart },
  { path: "/confirm", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>伊賀 土鍋舎</strong></router-link><router-link to="/cart">カート (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(Vant)
  .mount("#app");
