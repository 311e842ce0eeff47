import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import { get, post } from "../kit/browser.js";
import "vuetify/styles";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";

const store = reactive({ cart: { lines: [], count: 0, total: 0 } });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<h1>Tejidas a mano</h1><div class="grid"><v-card v-for="p in products" :to="'/item/'+p.id" width="240"><v-img src="/assets/photo.svg" height="220"/><v-card-title>{{p.name}}</v-card-title><v-card-text>$ {{p.price.toLocaleString('es-CO')}}</v-card-text></v-card></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, added: false }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/cart/lines", { id: this.product.id, choice: this.choice });
      this.added = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" alt="" width="240"/><div><h1>{{product.name}}</h1><p>$ {{product.price.toLocaleString('es-CO')}}</p><p>Tamaño</p><v-chip-group v-model="choice" color="primary"><v-chip v-for="v in product.options.choice" :value="v">{{v}}</v-chip></v-chip-group><v-btn color="primary" :disabled="!choice" @click="add">Agregar al carrito</v-btn></div><v-snackbar v-model="added">Producto agregado<template #actions><v-btn to="/cart">Ver carrito</v-btn></template></v-snackbar></div>`,
};
const Cart = {
  setup: () => ({ store }),
  template: `<h1>Tu carrito</h1><p v-for="line in store.cart.lines">{{line.name}} {{line.variant}} × {{line.quantity}}</p><v-btn v-if="store.cart.count" to="/checkout" color="primary">Ir a pagar</v-btn>`,
};
const Checkout = {
  data: () => ({ cart: null, form: {} }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    order() {
      post("/api/orders", this.form);
    },
  },
  template: `<v-form v-if="cart?.count" @submit.prevent="order"><h1>Datos de entrega</h1><v-text-field name="email" label="Correo" v-model="form.email"/><v-text-field label="Nombre" v-model="form.name"/><v-text-field label="Dirección" v-model="form.address"/><v-btn type="submit">Pagar</v-btn></v-form>`,
};

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: Home },
    { path: "/item/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/checkout", component: Checkout },
  ],
});
createApp({
  setup: () => ({ store }),
  template: `<v-app><v-app-bar><v-btn to="/">Telares San Jacinto</v-btn><v-spacer/><v-btn to="/cart">Carrito ({{store.cart.count}})</v-btn></v-app-bar><v-main><v-container><router-view/></v-container></v-main></v-app>`,
})
  .use(router)
  .use(createVuetify({ components }))
  .mount("#app");
