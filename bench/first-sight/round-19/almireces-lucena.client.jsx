import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const pantalla = (url, template) => ({
  template,
  data: () => ({ d: null, diametro: null, aviso: false, error: "" }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    async anadir() {
      this.error = this.diametro ? "" : "Elige un diámetro";
      if (this.error) return;
      await post("/api/cesta/lineas", { id: this.d.id, diametro: this.diametro });
      this.aviso = true;
    },
    pagar: () => post("/api/pedidos"),
  },
});
const routes = [
  {
    path: "/",
    component: pantalla(
      () => "/api/articulos",
      `<div class="d-flex ga-6"><v-card v-for="a in d" :to="'/articulo/'+a.id" :title="a.name" :subtitle="a.price+',00 €'"><img src="/assets/photo.svg" width="260" alt=""></v-card></div>`,
    ),
  },
  {
    path: "/articulo/:id",
    component: pantalla(
      (p) => `/api/articulos/${p.id}`,
      `<div v-if="d" style="width:420px"><h1>{{d.name}}</h1><p>{{d.price}},00 € IVA incluido</p><v-select label="Diámetro" v-model="diametro" :items="d.options.diametro" :error-messages="error"/><v-btn color="primary" @click="anadir">Añadir a la cesta</v-btn><v-snackbar v-model="aviso">Artículo añadido<template #actions><v-btn to="/cesta">Ver cesta</v-btn></template></v-snackbar></div>`,
    ),
  },
  {
    path: "/cesta",
    component: pantalla(
      () => "/api/cesta",
      `<div v-if="d"><h1>Mi cesta</h1><v-list-item v-for="l in d.lines" :title="l.name" :subtitle="l.variant+' · '+l.quantity+' ud.'"/><p>Total {{d.total}},00 €</p><v-btn :disabled="!d.count" to="/envio">Tramitar pedido</v-btn></div>`,
    ),
  },
  {
    path: "/envio",
    component: pantalla(
      () => "/api/envio",
      `<v-form v-if="d?.count" @submit.prevent="pagar"><h1>Datos de envío</h1><v-text-field label="Correo electrónico"/><v-text-field name="direccion" label="Dirección"/><v-text-field label="Código postal"/><v-btn type="submit">Pagar</v-btn></v-form>`,
    ),
  },
];
createApp({
  template: `<v-app><v-app-bar><v-btn to="/">Almireces de Lucena</v-btn><v-spacer/><v-btn to="/cesta">Cesta</v-btn></v-app-bar><v-main><v-container><router-view/></v-container></v-main></v-app>`,
})
  .use(createVuetify())
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
