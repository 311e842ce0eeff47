import { get, post } from "../kit/browser.js";
import "vuetify/dist/vuetify.min.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VChip, VChipGroup, VSnackbar } from "vuetify/components";

const store = reactive({ cart: { count: 0, lines: [] }, open: false });
get("/api/eshop/cart").then((cart) => {
  store.cart = cart;
});

const Catalog = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/eshop/products");
  },
  template: `<h1>Κουδούνια Άμφισσας</h1><div class="grid"><article v-for="product in products" :key="product.id"><router-link :to="'/p/' + product.id"><img src="/assets/photo.svg" alt="" width="200" height="200"><h3>{{ product.name }}</h3>{{ price(product.price) }}</router-link></article></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, quantity: 1, sheet: false }),
  async created() {
    this.product = await get(`/api/eshop/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/eshop/cart/items", {
        id: this.product.id,
        size: this.choice,
        quantity: this.quantity,
      });
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="320" height="320"><div style="width:320px"><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><p>Μέγεθος</p><v-chip-group v-model="choice" color="primary"><v-chip v-for="value in product.options.size" :value="value">{{ value }}</v-chip></v-chip-group><v-btn color="primary" :disabled="!choice" @click="add">Προσθήκη στο καλάθι</v-btn></div></div>`,
};
const Cart = {
  template: `<p v-if="!store.cart.count">Το καλάθι είναι άδειο</p><div v-else><p v-for="line in store.cart.lines">{{ line.name }} {{ line.variant }} × {{ line.quantity }} <b>{{ price(line.price * line.quantity) }}</b></p><v-btn color="primary" to="/checkout">Ολοκλήρωση αγοράς</v-btn></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    order: null,
    fields: { email: "Email", name: "Ονοματεπώνυμο", address: "Διεύθυνση", phone: "Τηλέφωνο" },
  }),
  async created() {
    store.open = false;
    this.cart = await get("/api/eshop/checkout");
  },
  methods: {
    async submit() {
      this.order = await post("/api/eshop/orders");
    },
  },
  template: `<h1 v-if="order">✓ #{{ order.number }}</h1><form v-else-if="cart?.count" @submit.prevent="submit"><h1>Στοιχεία αποστολής</h1><p v-for="(label, name) in fields"><label>{{ label }} <input :name="name" required style="border:1px solid #999"></label></p><p>{{ price(cart.total) }}</p><button>Πληρωμή</button></form>`,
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
  template: `<v-app><header><router-link to="/">Κουδούνια Άμφισσας</router-link><v-btn variant="text" to="/cart">Καλάθι ({{ store.cart.count }})</v-btn></header><main><router-view /></main><v-snackbar v-model="store.open">Το προϊόν προστέθηκε<template #actions><v-btn to="/cart">Καλάθι</v-btn></template></v-snackbar></v-app>`,
});
Object.assign(app.config.globalProperties, {
  store,
  price: new Intl.NumberFormat("el-GR", { style: "currency", currency: "EUR" }).format,
});
app
  .use(router)
  .use(createVuetify({ components: { VApp, VBtn, VChip, VChipGroup, VSnackbar } }))
  .mount("#app");
