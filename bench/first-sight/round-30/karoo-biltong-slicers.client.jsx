import naive from "naive-ui";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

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
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="340"><div><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><n-select v-model:value="variant" placeholder="Choose a wood" :options="product.options.variant.map((value) => ({ value, label: value }))" /><br><n-button type="primary" :disabled="!variant" @click="add">Add to trolley</n-button></div></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    form: {},
    labels: { email: "Email", name: "Full name", street: "Street address", suburb: "Suburb" },
  }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    send() {
      post("/api/orders", this.form);
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="send"><h1>Delivery details</h1><div v-for="(label, name) in labels" :key="name"><n-form-item :label="label"><n-input v-model:value="form[name]" :placeholder="label" :input-props="{ name }" /></n-form-item></div><p>{{ price(cart.total) }}</p><button>Pay now</button></form>`,
};

const router = createRouter({
  history: createWebHistory(),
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
  template: `<div><header><router-link to="/">Karoo Kerf</router-link><n-button @click="store.open = true">Trolley ({{ store.cart.count }})</n-button></header><main><router-view /></main><n-drawer v-model:show="store.open" :width="340"><n-drawer-content title="Your trolley" closable><p v-for="line in store.cart.lines">{{ line.name }}, {{ line.variant }} × {{ line.quantity }}</p><p>{{ price(store.cart.total) }}</p><n-checkbox v-model:checked="store.agreed">I agree to the terms of sale</n-checkbox><p><n-button type="primary" :disabled="!store.cart.count || !store.agreed" @click="checkout">Proceed to checkout</n-button></p></n-drawer-content></n-drawer></div>`,
});
app.config.globalProperties.price = new Intl.NumberFormat("en-ZA", { style: "currency", currency: "ZAR" }).format;
app.use(router).use(naive).mount("#app");
