import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Checkbox from "primevue/checkbox";
import PrimeVue from "primevue/config";
import SelectButton from "primevue/selectbutton";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const store = reactive({ cart: { lines: [], count: 0, total: 0 } });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<h1>Νέα σοδειά</h1><div class="grid"><router-link v-for="p in products" :to="'/item/'+p.id"><img src="/assets/photo.svg" alt="" width="240"/><h3>{{p.name}}</h3>{{p.price}} €</router-link></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/cart/lines", { id: this.product.id, choice: this.choice });
      router.push("/cart");
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" alt="" width="240"/><div><h1>{{product.name}}</h1><p>{{product.price}} €</p><p-choice v-model="choice" :options="product.options.choice" aria-label="Συσκευασία"/><p><p-button label="Προσθήκη στο καλάθι" :disabled="!choice" @click="add"/></p></div></div>`,
};
const Cart = {
  setup: () => ({ store }),
  template: `<h1>Καλάθι</h1><p v-for="line in store.cart.lines">{{line.name}} {{line.variant}} × {{line.quantity}}</p><div><p-checkbox v-model="store.terms" binary input-id="oroi"/> <label for="oroi">Αποδέχομαι τους όρους χρήσης</label></div><p-button label="Ολοκλήρωση αγοράς" :disabled="!store.terms||!store.cart.count" @click="$router.push('/checkout')"/>`,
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
  template: `<form v-if="cart?.count" @submit.prevent="order"><h1>Στοιχεία αποστολής</h1><p><label>Email <input name="email" v-model="form.email"></label></p><p><label>Ονοματεπώνυμο <input v-model="form.name"></label></p><p><label>Διεύθυνση <input v-model="form.address"></label></p><p-button type="submit" label="Πληρωμή"/></form>`,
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
  template: `<header><router-link to="/">Ελιά Κυπαρισσίας</router-link><router-link to="/cart">Καλάθι ({{store.cart.count}})</router-link></header><main><router-view/></main>`,
})
  .use(router)
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("p-button", Button)
  .component("p-checkbox", Checkbox)
  .component("p-choice", SelectButton)
  .mount("#app");
