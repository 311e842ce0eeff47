import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Dialog from "primevue/dialog";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/bff/cart/items", { id, ...choices }).then(keep);
get("/bff/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Totale: {{ price(store.cart.total) }}</p><p v-else>Il carrello è vuoto</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/bff/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/prodotto/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/bff/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><button @click="add(p.id).then(() => $router.push('/carrello'))">Aggiungi al carrello</button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Carrello</h1><cart-lines /><div v-if="store.cart.count"><p-button label="Concludi ordine" @click="v = true" /><p-dialog v-model:visible="v" modal header="Come vuoi procedere?"><p-button as="a" href="/" label="Accedi" /> <p-button text label="Continua come ospite" @click="$router.push('/cassa')" /></p-dialog></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/bff/checkout");
  },
  methods: { submit: (event) => post("/bff/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Indirizzo di spedizione</h1><p><label>E-mail <input name="email" required></label></p><p><label>Nome e cognome <input name="name" required></label></p><p><label>Indirizzo <input name="street" required></label></p><p><label>CAP <input name="postcode" required></label></p><p><label>Telefono <input name="phone" required></label></p><cart-lines /><button>Effettua ordine</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/prodotto/:id", component: Product },
  { path: "/carrello", component: Cart },
  { path: "/cassa", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>La Chitarra Abruzzese</strong></router-link><router-link to="/carrello">Carrello (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("PButton", Button)
  .component("PDialog", Dialog)
  .mount("#app");
