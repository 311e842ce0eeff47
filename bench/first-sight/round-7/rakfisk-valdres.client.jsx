import { create, NButton, NInput, NList, NListItem, NStep, NSteps } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/produkter",
  cart: "/api/kurv",
  add: "/api/kurv/legg-til",
  checkout: "/api/levering",
  order: "/api/bestilling",
};
const T = { total: "Totalt", details: "Leveringsadresse", order: "Fullfør kjøp" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Fullt navn",
  street: "Gateadresse",
  postcode: "Postnummer",
  phone: "Mobil",
});
const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;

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
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><n-input v-model:value="form[name]" :input-props="{ name }" :placeholder="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><n-button attr-type="submit">${T.order}</n-button></form>`,
};
const App = {
  components: { Checkout },
  data: () => ({ all: [], cart: null, step: 1 }),
  async created() {
    this.cart = await get(API.cart);
    this.all = await get(API.catalog);
  },
  methods: {
    async add(p) {
      this.cart = await post(API.add, { id: p.id });
    },
  },
  template: `<header><h1>Valdres Røykeri</h1><n-button @click="step = 2">Handlekurv ({{ cart?.count }})</n-button></header><main><n-steps :current="step"><n-step title="Varer" /><n-step title="Kurv" /><n-step title="Levering" /></n-steps><n-list v-if="step === 1"><n-list-item v-for="p in all"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h3>{{ p.name }}</h3>{{ price(p.price) }}<template #suffix><n-button type="primary" @click="add(p)">Legg til</n-button></template></n-list-item></n-list><div v-else-if="step === 2"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><n-button @click="step = 1">Tilbake</n-button> <n-button type="primary" :disabled="!cart.count" @click="step = 3">Neste</n-button></div><Checkout v-else /></main>`,
};

const app = createApp(App).use(create({ components: [NButton, NInput, NList, NListItem, NStep, NSteps] }));
app.config.globalProperties.price = price;
app.mount("#app");
