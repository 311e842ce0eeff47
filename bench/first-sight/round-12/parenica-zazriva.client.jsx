import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import Select from "primevue/select";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("sk-SK", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/sk/cart/items", { id, ...choices }).then(keep);
get("/api/sk/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Spolu: {{ price(store.cart.total) }}</p><p v-else>Váš košík je prázdny</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/sk/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/syr/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/sk/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><p-select v-model="v" :options="p.options.druh" placeholder="Vyberte druh" /> <p-button label="Do košíka" :disabled="!v" @click="add(p.id, { druh: v }).then(() => store.open = true)" /></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Nákupný košík</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/objednavka">Pokračovať</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/sk/checkout");
  },
  methods: { submit: (event) => post("/api/sk/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Dodacie údaje</h1><p><label>E-mail <input name="email" required></label></p><p><label>Meno a priezvisko <input name="name" required></label></p><p><label>Ulica a číslo <input name="street" required></label></p><p><label>PSČ <input name="postcode" required></label></p><p><label>Telefón <input name="phone" required></label></p><cart-lines /><button>Objednať s povinnosťou platby</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/syr/:id", component: Product },
  { path: "/kosik", component: Cart },
  { path: "/objednavka", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Syry zo Zázrivej</strong></router-link><router-link to="/kosik">Nákupný košík (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main><p-drawer v-model:visible="store.open" position="right" header="Košík"><cart-lines /><p-button label="Prejsť k objednávke" @click="store.open = false; $router.push('/objednavka')" /></p-drawer>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("PButton", Button)
  .component("PDrawer", Drawer)
  .component("PSelect", Select)
  .mount("#app");
