import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify";
import { VApp, VAppBar, VBtn, VCard, VContainer, VMain, VSelect, VSnackbar, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";

const Start = {
  data: () => ({ artiklar: [] }),
  async created() {
    this.artiklar = await get("/backend/artiklar");
  },
  template: `<h1>Slöjd från Småland</h1><div class="d-flex ga-6"><v-card v-for="a in artiklar" :to="'/artikel/'+a.id" :title="a.name" :subtitle="a.price+' kr'" width="260"><img src="/assets/photo.svg" alt=""></v-card></div>`,
};
const Artikel = {
  data: () => ({ artikel: null, yta: null, fel: "", klar: false }),
  async created() {
    this.artikel = await get(`/backend/artiklar/${this.$route.params.id}`);
  },
  methods: {
    async kop() {
      this.fel = this.yta ? "" : "Välj ytbehandling";
      if (this.yta) this.klar = Boolean(await post("/backend/varukorg", { id: this.artikel.id, yta: this.yta }));
    },
  },
  template: `<div v-if="artikel" style="max-width:420px"><h1>{{artikel.name}}</h1><img src="/assets/photo.svg" alt="" width="260"><p>{{artikel.price}} kr</p><v-select v-model="yta" label="Ytbehandling" :items="artikel.options.yta" :error-messages="fel"/><v-btn color="green" @click="kop">Köp</v-btn><v-snackbar v-model="klar">Varan ligger i varukorgen<template #actions><v-btn to="/kassa">Till kassan</v-btn></template></v-snackbar></div>`,
};
const Kassa = {
  data: () => ({ korg: null }),
  async created() {
    this.korg = await get("/backend/kassa");
  },
  methods: { betala: () => post("/backend/kop") },
  template: `<h1>Kassa</h1><form v-if="korg?.count" @submit.prevent="betala"><p v-for="r in korg.lines">{{r.name}}, {{r.quantity}} st, {{r.price}} kr</p><h2>Dina uppgifter</h2><v-text-field name="epost" label="E-postadress"/><v-text-field name="postnummer" label="Postnummer"/><v-btn type="submit">Slutför köp</v-btn></form><p v-else-if="korg">Din varukorg är tom.</p>`,
};
createApp({
  template: `<v-app><v-app-bar><v-btn to="/">Enslöjd</v-btn><v-btn to="/kassa">Varukorg</v-btn></v-app-bar><v-main><v-container><router-view/></v-container></v-main></v-app>`,
})
  .use(createVuetify({ components: { VApp, VAppBar, VBtn, VCard, VContainer, VMain, VSelect, VSnackbar, VTextField } }))
  .use(
    createRouter({
      history: createWebHistory(),
      routes: [
        { path: "/", component: Start },
        { path: "/artikel/:id", component: Artikel },
        { path: "/kassa", component: Kassa },
      ],
    }),
  )
  .mount("#app");
