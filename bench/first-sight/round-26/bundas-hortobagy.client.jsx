import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const view = (url, template, methods) => ({
  template: `<div v-if="it">${template}</div><v-progress-linear v-else indeterminate />`,
  data: () => ({ it: null, meret: null, added: false, error: "" }),
  async created() {
    this.it = await get(url.replace(":id", this.$route.params.id));
  },
  methods,
});
const routes = [
  {
    path: "/",
    component: view(
      "/api/products",
      `<div class="grid"><v-card v-for="p in it" :to="'/termek/' + p.id" width="240"><img src="/assets/photo.svg" alt="" width="240"><v-card-title>{{ p.name }}</v-card-title><v-card-text>{{ p.price }} Ft</v-card-text></v-card></div>`,
    ),
  },
  {
    path: "/termek/:id",
    component: view(
      "/api/products/:id",
      `<h1>{{ it.name }}</h1><p>{{ it.price }} Ft</p><v-select v-model="meret" label="Méret" :items="it.options.meret" :error-messages="error" max-width="300" /><v-btn color="brown" @click="add">Kosárba</v-btn><v-snackbar v-model="added">A termék a kosárba került.<template #actions><v-btn to="/kosar">Megnézem</v-btn></template></v-snackbar>`,
      {
        async add() {
          this.error = this.meret ? "" : "Válasszon méretet";
          if (this.meret) this.added = Boolean(await post("/api/cart/lines", { id: this.it.id, meret: this.meret }));
        },
      },
    ),
  },
  {
    path: "/kosar",
    component: view(
      "/api/cart",
      `<h1>Kosár</h1><p v-for="l in it.lines">{{ l.name }}, {{ l.quantity }} db, {{ l.price }} Ft</p><v-btn v-if="it.count" to="/penztar">Tovább a pénztárhoz</v-btn><p v-else>A kosár üres.</p>`,
    ),
  },
  {
    path: "/penztar",
    component: view(
      "/api/checkout",
      `<template v-if="it.count"><h1>Szállítási adatok</h1><v-text-field name="email" label="E-mail cím" /><v-text-field label="Teljes név" /><v-text-field label="Utca, házszám" /><v-btn @click="order">Megrendelem</v-btn></template>`,
      { order: () => post("/api/orders") },
    ),
  },
];

const app = createApp({
  template: `<v-app><header><router-link to="/">Hortobágyi Viselet</router-link><v-btn to="/kosar" variant="text">Kosár</v-btn></header><main class="pa-8"><router-view /></main></v-app>`,
});
app
  .use(createVuetify())
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
