import { NButton, NSelect } from "naive-ui";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("en-IN", { style: "currency", currency: "INR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/gateway/cart/items", { id, ...choices }).then(keep);
get("/gateway/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Subtotal: {{ price(store.cart.total) }}</p><p v-else>Your cart is empty</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/gateway/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/buy/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/gateway/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><n-select v-model:value="v" placeholder="Select size" :options="p.options.size.map((value) => ({ value, label: value }))" /><n-button v-if="sheet" type="primary" @click="$router.push('/bag')">Go to bag</n-button><n-button v-else type="primary" :disabled="!v" @click="add(p.id, { size: v }).then(() => sheet = true)">Add to bag</n-button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Cart</h1><cart-lines /><div v-if="store.cart.count"><n-button type="primary" @click="$router.push('/address')">PLACE ORDER</n-button></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/gateway/checkout");
  },
  methods: { submit: (event) => post("/gateway/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Shipping address</h1><p><label>E-mail <input name="email" required></label></p><p><label>Full name <input name="name" required></label></p><p><label>Street address <input name="street" required></label></p><p><label>Postal code <input name="postcode" required></label></p><p><label>Phone <input name="phone" required></label></p><cart-lines /><button>Place order</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/buy/:id", component: Product },
  { path: "/bag", component: Cart },
  { path: "/address", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Meerut Willow</strong></router-link><router-link to="/bag">Cart (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .component("NButton", NButton)
  .component("NSelect", NSelect)
  .mount("#app");
