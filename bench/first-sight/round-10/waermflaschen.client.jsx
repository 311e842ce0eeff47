import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { createVuetify } from "vuetify";
import { VBtn } from "vuetify/components/VBtn";
import { VSelect } from "vuetify/components/VSelect";
import { VSnackbar } from "vuetify/components/VSnackbar";
import "vuetify/styles";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Vor- und Nachname",
  street: "Straße und Hausnummer",
  postcode: "PLZ",
  phone: "Telefon",
};

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    post,
    add() {
      return post("/store/v2/basket/lines", { id: this.d.id, quantity: 1, farbe: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Gesamtsumme: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/store/v2/catalog",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/p/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/p/:id",
    component: view(
      ({ id }) => `/store/v2/catalog/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><v-select v-model="value" label="Farbe" :items="d.options.farbe"/><v-btn id="add" color="primary" :disabled="!value" @click="add().then(()=>open=true)">In den Warenkorb</v-btn><v-snackbar v-model="open" :timeout="9000">Hinzugefügt<template #actions><v-btn id="ok" to="/cart">Ansehen</v-btn></template></v-snackbar></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/store/v2/basket",
      `<h1>Warenkorb</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout">Zur Kasse</router-link></div><p v-else>Ihr Warenkorb ist leer</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/store/v2/checkout",
      `<form v-if="d.count" @submit.prevent="post('/store/v2/complete',$event.target).then(()=>$router.push('/thanks'))"><h1>Ihre Adresse</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Zahlungspflichtig bestellen</button></form><p v-else>Ihr Warenkorb ist leer</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Wärmflaschenwerk</b></router-link><router-link id="cart-link" to="/cart">Warenkorb</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(createVuetify({ components: { VBtn, VSelect, VSnackbar } }))
  .mount("#app");
