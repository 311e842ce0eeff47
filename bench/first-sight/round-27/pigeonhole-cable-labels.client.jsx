import naive from "naive-ui";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const store = reactive({ cart: { count: 0, lines: [] }, open: false });
get("/v2/cart").then((cart) => {
  store.cart = cart;
});

const Catalog = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/v2/products");
  },
  template: `<h1>Pigeonhole</h1><div class="grid"><article v-for="product in products" :key="product.id"><router-link :to="'/p/' + product.id"><img src="/assets/photo.svg" alt="" width="200" height="200"><h3>{{ product.name }}</h3>{{ price(product.price) }}</router-link></article></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, quantity: 1, sheet: false }),
  async created() {
    this.product = await get(`/v2/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/v2/cart/items", { id: this.product.id, pack: this.choice, quantity: this.quantity });
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="320" height="320"><div style="width:320px"><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><n-space vertical><n-select v-model:value="choice" placeholder="Pack size" :options="product.options.pack.map((value) => ({ value, label: value }))" /><n-input-number v-model:value="quantity" :min="1" /><n-button type="primary" :disabled="!choice" @click="add">Add to cart</n-button></n-space></div></div>`,
};
const Cart = {
  template: `<p v-if="!store.cart.count">Nothing here yet.</p><div v-else><p v-for="line in store.cart.lines">{{ line.name }} {{ line.variant }} × {{ line.quantity }} <b>{{ price(line.price * line.quantity) }}</b></p><n-button type="primary" @click="$router.push('/checkout')">Review and check out</n-button></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    order: null,
    fields: { email: "Email", name: "Full name", address: "Address", zip: "ZIP code" },
  }),
  async created() {
    store.open = false;
    this.cart = await get("/v2/checkout");
  },
  methods: {
    async submit() {
      this.order = await post("/v2/orders");
    },
  },
  template: `<h1 v-if="order">✓ #{{ order.number }}</h1><form v-else-if="cart?.count" @submit.prevent="submit"><h1>Delivery details</h1><p v-for="(label, name) in fields"><label>{{ label }} <input :name="name" required style="border:1px solid #999"></label></p><p>{{ price(cart.total) }}</p><button>Pay now</button></form>`,
};

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: Catalog },
    { path: "/p/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/checkout", component: Checkout },
  ],
});
const app = createApp({
  components: { Cart },
  template: `<header><router-link to="/">Pigeonhole</router-link><n-badge :value="store.cart.count"><n-button @click="store.open = true">Cart</n-button></n-badge></header><main><router-view /></main><n-modal v-model:show="store.open" preset="card" title="Your cart" style="max-width:480px"><Cart /></n-modal>`,
});
Object.assign(app.config.globalProperties, {
  store,
  price: new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format,
});
app.use(router).use(naive).mount("#app");
