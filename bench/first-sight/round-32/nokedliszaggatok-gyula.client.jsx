import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VCard, VContainer, VSelect, VSnackbar, VTextField, VToolbar } from "vuetify/components";
import "vuetify/dist/vuetify.min.css";
import { get, post } from "../kit/browser.js";

const screen = (url, template, state = {}, methods = {}) => ({
  data: () => ({ d: null, ...state }),
  methods,
  async created() {
    this.d = await get(url(this.$route.params));
  },
  template: `<div v-if="d">${template}</div>`,
});
const routes = [
  {
    path: "/",
    component: screen(
      () => "/api/products",
      `<div class="d-flex flex-wrap ga-6"><v-card v-for="p in d" :to="'/termek/'+p.id" :title="p.name" :subtitle="p.price+' Ft'"><img src="/assets/photo.svg" alt="" width="220" height="220"></v-card></div>`,
    ),
  },
  {
    path: "/termek/:id",
    component: screen(
      ({ id }) => `/api/products/${id}`,
      `<h1>{{d.name}}</h1><img src="/assets/photo.svg" alt="" width="220" height="220"><p>{{d.price}} Ft</p><v-select label="Anyag" v-model="anyag" :items="d.options.anyag" max-width="320"/><v-btn color="red" :disabled="!anyag" @click="add">Kosárba</v-btn><v-snackbar v-model="done" timeout="6000">A termék a kosárba került.<template #actions><v-btn to="/kosar">Megnézem</v-btn></template></v-snackbar>`,
      { anyag: null, done: false },
      {
        async add() {
          await post("/api/cart/items", { id: this.d.id, anyag: this.anyag });
          this.done = true;
        },
      },
    ),
  },
  {
    path: "/kosar",
    component: screen(
      () => "/api/cart",
      `<h1>Kosár</h1><p v-for="l in d.lines">{{l.name}}, {{l.quantity}} db, {{l.price}} Ft</p><v-btn v-if="d.count" to="/penztar">Tovább a pénztárhoz</v-btn><p v-else>A kosár üres.</p>`,
    ),
  },
  {
    path: "/penztar",
    component: screen(
      () => "/api/checkout",
      `<form v-if="d.count" method="post" action="/api/orders"><h1>Szállítási adatok</h1><v-text-field required name="email" label="E-mail"/><v-text-field required name="nev" label="Teljes név"/><v-text-field required name="cim" label="Utca, házszám"/><v-btn type="submit">Megrendelés elküldése</v-btn></form>`,
    ),
  },
];
createApp({
  template: `<v-app><v-toolbar><v-btn to="/">Gyulai Konyhabolt</v-btn><v-btn to="/kosar">Kosár</v-btn></v-toolbar><v-container><router-view/></v-container></v-app>`,
})
  .use(createVuetify({ components: { VApp, VBtn, VCard, VContainer, VSelect, VSnackbar, VTextField, VToolbar } }))
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
