import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import Select from "primevue/select";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const store = reactive({ cart: { count: 0, lines: [] }, open: false });
get("/loja/cart").then((cart) => {
  store.cart = cart;
});

const Catalog = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/loja/products");
  },
  template: `<h1>Cabos do Sertão</h1><div class="grid"><article v-for="product in products" :key="product.id"><router-link :to="'/p/' + product.id"><img src="/assets/photo.svg" alt="" width="200" height="200"><h3>{{ product.name }}</h3>{{ price(product.price) }}</router-link></article></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, quantity: 1, sheet: false }),
  async created() {
    this.product = await get(`/loja/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/loja/cart/items", {
        id: this.product.id,
        madeira: this.choice,
        quantity: this.quantity,
      });
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="320" height="320"><div style="width:320px"><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><p-select v-model="choice" :options="product.options.madeira" placeholder="Selecione a madeira" /><p><p-button label="Adicionar à sacola" :disabled="!choice" @click="add" /></p></div></div>`,
};
const Cart = {
  template: `<p v-if="!store.cart.count">Sua sacola está vazia</p><div v-else><p v-for="line in store.cart.lines">{{ line.name }} {{ line.variant }} × {{ line.quantity }} <b>{{ price(line.price * line.quantity) }}</b></p><p-button label="Fechar pedido" @click="$router.push('/checkout')" /></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    order: null,
    fields: { email: "E-mail", name: "Nome completo", zip: "CEP", phone: "Celular" },
  }),
  async created() {
    store.open = false;
    this.cart = await get("/loja/checkout");
  },
  methods: {
    async submit() {
      this.order = await post("/loja/orders");
    },
  },
  template: `<h1 v-if="order">✓ #{{ order.number }}</h1><form v-else-if="cart?.count" @submit.prevent="submit"><h1>Identificação</h1><p v-for="(label, name) in fields"><label>{{ label }} <input :name="name" required style="border:1px solid #999"></label></p><p>{{ price(cart.total) }}</p><button>Pagar</button></form>`,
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
  template: `<header><router-link to="/">Cabos do Sertão</router-link><p-button text label="Sacola" :badge="String(store.cart.count)" @click="store.open = true" /></header><main><router-view /></main><p-drawer v-model:visible="store.open" position="right" header="Minha sacola"><Cart /></p-drawer>`,
});
Object.assign(app.config.globalProperties, {
  store,
  price: new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format,
});
app
  .use(router)
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("p-button", Button)
  .component("p-drawer", Drawer)
  .component("p-select", Select)
  .mount("#app");
