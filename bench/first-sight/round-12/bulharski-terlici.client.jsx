import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "element-plus/dist/index.css";
import { ElButton, ElMessageBox, ElSelect } from "element-plus";
import { get, post } from "../kit/browser.js";

const offerCart = (router) =>
  ElMessageBox.confirm("Продуктът е добавен.", {
    confirmButtonText: "Към количката",
    cancelButtonText: "Продължи пазаруването",
  }).then(
    () => router.push("/koshnica"),
    () => {},
  );

const price = new Intl.NumberFormat("bg-BG", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/bg/cart/items", { id, ...choices }).then(keep);
get("/api/bg/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Общо: {{ price(store.cart.total) }}</p><p v-else>Количката е празна</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/bg/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/artikul/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/bg/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><el-select v-model="v" placeholder="Размер"><el-option v-for="o in p.options.razmer" :value="o" :label="o" /></el-select><el-button type="primary" :disabled="!v" @click="add(p.id, { razmer: v }).then(() => offerCart($router))">Добави в количката</el-button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Количка</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/dostavka">Към поръчката</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/bg/checkout");
  },
  methods: { submit: (event) => post("/api/bg/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Данни за доставка</h1><p><label>E-mail <input name="email" required></label></p><p><label>Име и фамилия <input name="name" required></label></p><p><label>Адрес <input name="street" required></label></p><p><label>Пощенски код <input name="postcode" required></label></p><p><label>Телефон <input name="phone" required></label></p><cart-lines /><button>Потвърди поръчката</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/artikul/:id", component: Product },
  { path: "/koshnica", component: Cart },
  { path: "/dostavka", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Плетени терлици</strong></router-link><router-link to="/koshnica">Количка (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(ElButton)
  .use(ElSelect)
  .mixin({ methods: { offerCart } })
  .mount("#app");
