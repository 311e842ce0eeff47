import { NButton, NCard } from "naive-ui";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("bg-BG", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/v1/cart/items", { id, ...choices }).then(keep);
get("/api/v1/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Общо: {{ price(store.cart.total) }}</p><p v-else>Количката е празна</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/v1/products");
  },
  template: `<div class="grid"><article v-for="p in all"><n-card hoverable :title="p.name" style="cursor:pointer" @click="$router.push('/produkt/' + p.id)"><img src="/assets/photo.svg" alt="" width="200"><p>{{ price(p.price) }}</p></n-card></article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/v1/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><n-button type="primary" @click="add(p.id).then(() => $router.push('/kolichka'))">Добави</n-button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Количка</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/porachka">Към поръчката</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/v1/checkout");
  },
  methods: { submit: (event) => post("/api/v1/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Данни за доставка</h1><p><label>E-mail <input name="email" required></label></p><p><label>Име и фамилия <input name="name" required></label></p><p><label>Адрес <input name="street" required></label></p><p><label>Пощенски код <input name="postcode" required></label></p><p><label>Телефон <input name="phone" required></label></p><cart-lines /><button>Потвърди поръчката</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/produkt/:id", component: Product },
  { path: "/kolichka", component: Cart },
  { path: "/porachka", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Глинен сач</strong></router-link><router-link to="/kolichka">Количка (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .component("NButton", NButton)
  .component("NCard", NCard)
  .mount("#app");
