import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";
import "vuetify/dist/vuetify.min.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";

const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<div class="grid"><v-card class="tile" v-for="p in products" :key="p.id" :to="'/p/' + p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{ p.name }}</h3>{{ price(p.price) }}</v-card></div>`,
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
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="340"><div><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><v-select v-model="variant" label="Drevo" :items="product.options.variant" /><v-btn color="brown" :disabled="!variant" @click="add">Vložiť do košíka</v-btn></div></div>`,
};
const Checkout = {
  data: () => ({ cart: null, form: {}, labels: { email: "E-mail", name: "Meno", street: "Ulica", zip: "PSČ" } }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    send() {
      post("/api/orders", this.form);
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="send"><h1>Dodacie údaje</h1><div v-for="(label, name) in labels" :key="name"><v-text-field v-model="form[name]" :name="name" :label="label" /></div><p>{{ price(cart.total) }}</p><button>Objednať s povinnosťou platby</button></form>`,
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
  template: `<v-app><header><router-link to="/">Salašnícka dielňa</router-link><v-btn @click="store.open = true">Košík {{ store.cart.count }}</v-btn></header><main><router-view /></main><v-dialog v-model="store.open" max-width="440"><v-card title="Košík" class="pa-4"><p v-for="line in store.cart.lines">{{ line.name }}, {{ line.variant }} × {{ line.quantity }}</p><p>{{ price(store.cart.total) }}</p><v-btn :disabled="!store.cart.count" @click="checkout">Prejsť k objednávke</v-btn><v-btn variant="text" @click="store.open = false">Späť k nákupu</v-btn></v-card></v-dialog></v-app>`,
});
app.config.globalProperties.price = new Intl.NumberFormat("sk-SK", { style: "currency", currency: "EUR" }).format;
app.use(router).use(createVuetify()).mount("#app");
