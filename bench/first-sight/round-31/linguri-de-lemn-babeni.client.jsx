import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import "vuetify/dist/vuetify.min.css";
import { get, post } from "../kit/browser.js";

const store = reactive({ products: [], cart: { lines: [], count: 0 } });
get("/api/products").then((products) => Object.assign(store, { products }));
get("/api/cart").then((cart) => Object.assign(store, { cart }));
const routes = [
  {
    path: "/",
    component: {
      data: () => ({ store }),
      template: `<v-row><v-col v-for="p in store.products" cols="12" sm="4"><v-card :to="'/produs/' + p.id" :title="p.name" :subtitle="p.price + ',00 lei'"><v-img src="/assets/photo.svg" height="200" /></v-card></v-col></v-row>`,
    },
  },
  {
    path: "/produs/:id",
    component: {
      data: () => ({ lemn: null, added: false }),
      computed: {
        p() {
          return store.products.find(({ id }) => id === this.$route.params.id);
        },
      },
      methods: {
        async add() {
          store.cart = await post("/api/cart/items", { id: this.p.id, lemn: this.lemn });
          this.added = true;
        },
      },
      template: `<div v-if="p"><h1>{{ p.name }}</h1><p>{{ p.price }},00 lei</p><p>Esență de lemn</p><v-chip-group v-model="lemn" selected-class="text-primary"><v-chip v-for="value in p.options.lemn" :value="value">{{ value }}</v-chip></v-chip-group><v-btn color="primary" :disabled="!lemn" @click="add">Adaugă în coș</v-btn><v-snackbar v-model="added">Produsul a fost adăugat<template #actions><v-btn to="/cos">Vezi coșul</v-btn></template></v-snackbar></div>`,
    },
  },
  {
    path: "/cos",
    component: {
      data: () => ({ store }),
      template: `<h1>Coșul meu</h1><v-list><v-list-item v-for="line in store.cart.lines" :title="line.name" :subtitle="line.quantity + ' buc. × ' + line.price + ' lei'" /></v-list><v-btn v-if="store.cart.count" to="/comanda" color="primary">Continuă</v-btn><p v-else>Coșul tău este gol</p>`,
    },
  },
  {
    path: "/comanda",
    beforeEnter: async () => (await get("/api/checkout")).count > 0 || "/cos",
    component: {
      template: `<form method="post" action="/api/orders"><h1>Detalii comandă</h1><v-text-field name="nume" label="Nume și prenume" required /><v-text-field name="telefon" label="Telefon" required /><v-text-field name="adresa" label="Adresă" required /><v-btn type="submit">Trimite comanda</v-btn></form>`,
    },
  },
];

createApp({
  data: () => ({ store }),
  template: `<v-app><v-app-bar><v-btn to="/">Lingurarii din Băbeni</v-btn><v-spacer /><v-btn to="/cos">Coș ({{ store.cart.count }})</v-btn></v-app-bar><v-main><v-container><router-view /></v-container></v-main></v-app>`,
})
  .use(createVuetify())
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
