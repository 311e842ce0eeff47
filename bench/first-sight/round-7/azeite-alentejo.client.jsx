import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Card from "primevue/card";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/produtos",
  cart: "/api/cesto",
  add: "/api/cesto/linhas",
  checkout: "/api/encomenda/dados",
  order: "/api/encomenda",
};
const T = { total: "Total", details: "Endereço de entrega" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nome completo",
  street: "Endereço",
  postcode: "CEP",
  phone: "Celular",
});
const price = new Intl.NumberFormat("pt-PT", { style: "currency", currency: "EUR" }).format;

const Checkout = {
  data: () => ({ cart: null, form: {}, fields: FIELDS }),
  async created() {
    this.cart = await get(API.checkout);
  },
  methods: {
    submit() {
      post(API.order, this.form).then(() => location.assign("/"));
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><InputText v-model="form[name]" :name="name" :placeholder="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><PButton type="submit" label="Pagar" /></form>`,
};
const store = reactive({ cart: null, open: false });
const List = {
  components: { Card },
  data: () => ({ all: [] }),
  async created() {
    this.all = await get(API.catalog);
  },
  template: `<div class="grid"><Card v-for="p in all"><template #content><router-link :to="'/azeites/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200">{{ p.name }}</router-link><p>{{ price(p.price) }}</p></template></Card></div>`,
};
const Product = {
  components: { SelectButton },
  data: () => ({ p: null, formato: null }),
  async created() {
    this.p = await get(`${API.catalog}/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post(API.add, { id: this.p.id, formato: this.formato });
      store.open = true;
    },
  },
  template: `<div v-if="p"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><SelectButton v-model="formato" :options="p.options.formato" /> <PButton label="Adicionar" :disabled="!formato" @click="add" /></div>`,
};
const App = {
  components: { Drawer },
  data: () => store,
  async created() {
    store.cart = await get(API.cart);
  },
  template: `<header><router-link to="/">Lagar da Serra</router-link><PButton text label="Cesto" @click="open = true" /></header><main><router-view /></main><Drawer v-model:visible="open" position="right" header="O seu cesto"><div v-if="cart?.count"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><PButton label="Finalizar encomenda" @click="open = false; $router.push('/encomenda')" /></div></Drawer>`,
};
const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: "/", component: List },
    { path: "/azeites/:id", component: Product },
    { path: "/encomenda", component: Checkout },
  ],
});

const app = createApp(App)
  .use(router)
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("PButton", Button)
  .component("InputText", InputText);
app.config.globalProperties.price = price;
app.mount("#app");
