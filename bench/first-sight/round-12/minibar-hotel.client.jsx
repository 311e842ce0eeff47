import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "vant/lib/index.css";
import { Button } from "vant";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/cart/items", { id, ...choices }).then(keep);
get("/api/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Totale: {{ price(store.cart.total) }}</p><p v-else>Il carrello è vuoto</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/menu/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><button @click="add(p.id).then(() => $router.push('/vassoio'))">Aggiungi al carrello</button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Carrello</h1><cart-lines /><div v-if="store.cart.count"><p v-if="v">In preparazione. Addebito sul conto della camera.</p><van-button v-else type="primary" @click="post('/api/cart', { status: 'submitted' }, 'PATCH').then(() => v = true)">Avanti</van-button></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/checkout");
  },
  methods: { submit: (event) => post("/api/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Indirizzo di spedizione</h1><p><label>E-mail <input name="email" required></label></p><p><label>Nome e cognome <input name="name" required></label></p><p><label>Indirizzo <input name="street" required></label></p><p><label>CAP <input name="postcode" required></label></p><p><label>Telefono <input name="phone" required></label></p><cart-lines /><button>Effettua ordine</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/menu/:id", component: Product },
  { path: "/vassoio", component: Cart },
  { path: "/conto", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Hotel Belvedere, camera 204</strong></router-link><router-link to="/vassoio">Carrello (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(Button)
  .mount("#app");
