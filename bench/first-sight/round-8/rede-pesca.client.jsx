import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/iscas",
  cart: "/api/sacola",
  add: "/api/sacola/item",
  checkout: "/api/entrega",
  order: "/api/pedido",
};
const T = { total: "Total", details: "Endereço de entrega" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nome completo",
  street: "Endereço",
  postcode: "CEP",
  phone: "Celular",
});
const price = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;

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
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><v-text-field variant="outlined" v-model="form[name]" :name="name" :label="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><v-btn type="submit">Fazer pedido</v-btn></form>`,
};
const App = {
  components: { Checkout },
  data: () => ({ all: [], shown: null, sheet: false, cor: null, cart: null, drawer: false, paying: false }),
  async created() {
    this.cart = await get(API.cart);
    this.all = await get(API.catalog);
  },
  methods: {
    async add() {
      this.cart = await post(API.add, { id: this.shown.id, cor: this.cor });
      this.sheet = false;
      this.drawer = true;
    },
  },
  template: `<v-app><v-app-bar title="Isca Certa"><v-btn @click="drawer = true">Sacola {{ cart?.count }}</v-btn></v-app-bar><v-navigation-drawer v-model="drawer" temporary location="right" width="360"><div v-if="cart?.count" class="pa-4"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><v-btn @click="drawer = false; paying = true">Continuar para entrega</v-btn></div></v-navigation-drawer><v-main><v-container><Checkout v-if="paying" /><div v-else class="d-flex ga-4"><v-card v-for="p in all" :title="p.name" :subtitle="price(p.price)"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><v-card-actions><v-btn @click="shown = p; sheet = true">Eu quero</v-btn></v-card-actions></v-card></div></v-container></v-main><v-bottom-sheet v-model="sheet" inset><v-card :title="shown?.name" class="pa-4"><v-select v-model="cor" label="Cor" :items="shown?.options.cor" /><v-btn color="primary" :disabled="!cor" @click="add">Colocar na sacola</v-btn></v-card></v-bottom-sheet></v-app>`,
};

const app = createApp(App).use(createVuetify());
app.config.globalProperties.price = price;
app.mount("#app");
