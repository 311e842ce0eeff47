import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "element-plus/dist/index.css";
import { ElButton, ElDrawer, ElRadio } from "element-plus";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("pt-PT", { style: "currency", currency: "EUR" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/api/loja/cart/items", { id, ...choices }).then(keep);
get("/api/loja/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">Total: {{ price(store.cart.total) }}</p><p v-else>Seu carrinho está vazio</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/api/loja/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/artigo/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/api/loja/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><el-radio-group v-model="v"><el-radio-button v-for="o in p.options.cor" :value="o">{{ o }}</el-radio-button></el-radio-group> <el-button type="primary" :disabled="!v" @click="add(p.id, { cor: v }).then(() => store.open = true)">Juntar ao cesto</el-button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>Carrinho</h1><cart-lines /><div v-if="store.cart.count"><router-link class="btn" to="/encomenda">Finalizar compra</router-link></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/api/loja/checkout");
  },
  methods: { submit: (event) => post("/api/loja/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>Endereço de entrega</h1><p><label>E-mail <input name="email" required></label></p><p><label>Nome completo <input name="name" required></label></p><p><label>Endereço <input name="street" required></label></p><p><label>CEP <input name="postcode" required></label></p><p><label>Celular <input name="phone" required></label></p><cart-lines /><button>Pagar</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/artigo/:id", component: Product },
  { path: "/cesto", component: Cart },
  { path: "/encomenda", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>Olaria do Galo</strong></router-link><router-link to="/cesto">Carrinho (<span id="count">{{ store.cart.count }}</span>)</router-link></header><main><router-view /></main><el-drawer v-model="store.open" title="O seu cesto"><cart-lines /><el-button @click="store.open = false; $router.push('/encomenda')">Finalizar encomenda</el-button></el-drawer>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(ElButton)
  .use(ElDrawer)
  .use(ElRadio)
  .mount("#app");
