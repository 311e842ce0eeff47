import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("da-DK", { style: "currency", currency: "DKK" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/cart/items", { id, ...choices }).then(keep);
get("/api/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">I alt: {{ price(store.cart.total) }}</p><p v-else>Din kurv er tom</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/vare/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><button @click="add(p.id).then(() => $router.push('/kurv'))">Læg i kurv</button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Kurv</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/kassen">Gå til kassen</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/checkout");
  },
  methods: { submit: (event) => post("/api/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Leveringsadresse</h1><p><label>E-mail <input name="email" required></label></p><p><label>Fulde navn <input name="name" required></label></p><p><label>Adresse <input name="street" required></label></p><p><label>Postnummer <input name="postcode" required></label></p><p><label>Telefon <input name="phone" required></label></p><cart-lines /><button>Godkend og betal</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/vare/:id", component: Product },
  { path: "/kurv", component: Cart },
  { path: "/kassen", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Frugthaven</strong></router-link><router-link to="/kurv">Kurv (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main><footer>Fri fragt over 499 kr.</footer>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
