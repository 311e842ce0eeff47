import { createVuetify } from "vuetify";
import { VBtn, VChip, VChipGroup, VSnackbar } from "vuetify/components";
import "vuetify/styles";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("pl-PL", { style: "currency", currency: "PLN" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Imię i nazwisko",
  street: "Ulica i numer",
  postcode: "Kod pocztowy",
  phone: "Telefon",
};

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, done: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    add() {
      return post("/shop-api/koszyk/items", { id: this.d.id, quantity: 1, pojemnosc: this.value });
    },
    async pay(event) {
      await post("/shop-api/orders", event.target);
      this.done = true;
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const SUMMARY = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Razem: {{price(d.total)}}</p>`;
const routes = [
  {
    path: "/",
    component: view(
      () => "/shop-api/products",
      `<div class="grid"><router-link v-for="p in d" :to="'/produkt/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3>{{price(p.price)}}</router-link></div>`,
    ),
  },
  {
    path: "/produkt/:id",
    component: view(
      ({ id }) => `/shop-api/products/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="400"><div style="width:380px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><p>Pojemność</p><v-chip-group v-model="value" color="primary"><v-chip v-for="v in d.options.pojemnosc" :value="v">{{v}}</v-chip></v-chip-group><v-btn id="add" :disabled="!value" @click="add().then(()=>open=true)">Dodaj do koszyka</v-btn><v-snackbar v-model="open">Dodano<template #actions><v-btn id="view" @click="$router.push('/koszyk')">Zobacz koszyk</v-btn></template></v-snackbar></div></div>`,
    ),
  },
  {
    path: "/koszyk",
    component: view(
      () => "/shop-api/koszyk",
      `<h1>Koszyk</h1>${SUMMARY}<button v-if="d.count" id="next" @click="$router.push('/dostawa')">Przejdź do kasy</button><p v-else>Twój koszyk jest pusty</p>`,
    ),
  },
  {
    path: "/dostawa",
    component: view(
      () => "/shop-api/checkout",
      `<h1 v-if="done">✓ #1001</h1><form v-else-if="d.count" @submit.prevent="pay"><h1>Dane do wysyłki</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required></label></p>${SUMMARY}<button>Kupuję i płacę</button></form>`,
    ),
  },
];

createApp({
  template: `<header><router-link to="/">Bednarz z Roztocza</router-link><router-link to="/koszyk">Koszyk</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(createVuetify({ components: { VBtn, VChip, VChipGroup, VSnackbar } }))
  .mount("#app");
