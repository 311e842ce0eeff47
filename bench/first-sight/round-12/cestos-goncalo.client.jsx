import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "vuetify/styles";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VCard, VChip, VChipGroup, VDialog } from "vuetify/components";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("pt-PT", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/pt/cart/items", { id, ...choices }).then(keep);
get("/api/pt/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Total: {{ price(store.cart.total) }}</p><p v-else>Seu carrinho está vazio</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/pt/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/peca/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/pt/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><v-chip-group v-model="v" color="primary"><v-chip v-for="o in p.options.acabamento" :value="o">{{ o }}</v-chip></v-chip-group><v-btn :disabled="!v" @click="add(p.id, { acabamento: v }).then(() => store.open = true)">Adicionar</v-btn></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Carrinho</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/checkout">Finalizar compra</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/pt/checkout");
  },
  methods: { submit: (event) => post("/api/pt/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Endereço de entrega</h1><p><label>E-mail <input name="email" required></label></p><p><label>Nome completo <input name="name" required></label></p><p><label>Endereço <input name="street" required></label></p><p><label>CEP <input name="postcode" required></label></p><p><label>Celular <input name="phone" required></label></p><cart-lines /><button>Pagar</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/peca/:id", component: Product },
  { path: "/carrinho", component: Cart },
  { path: "/checkout", component: Checkout },
];
const app = createApp({
  template: `<v-app><header><router-link to="/"><strong>Cestaria de Gonçalo</strong></router-link><router-link to="/carrinho">Carrinho (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main><v-dialog v-model="store.open" width="420"><v-card class="pa-6"><cart-lines /><v-btn variant="text" @click="store.open = false">Continuar a comprar</v-btn><v-btn to="/checkout" @click="store.open = false">Checkout</v-btn></v-card></v-dialog></v-app>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(createVuetify({ components: { VApp, VBtn, VCard, VChip, VChipGroup, VDialog } }))
  .mount("#app");
