import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import InputText from "primevue/inputtext";
import Select from "primevue/select";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const view = (url, template, methods) => ({
  components: { PButton: Button, PSelect: Select, InputText },
  data: () => ({ data: null, color: null }),
  async created() {
    this.data = await get(url(this.$route.params));
  },
  methods,
  template: `<div v-if="data">${template}</div>`,
});
const routes = [
  {
    path: "/",
    component: view(
      () => "/api/products",
      `<div class="grid"><router-link v-for="p in data" :to="'/proion/'+p.id"><img src="/assets/photo.svg" width="220" alt="">{{p.name}} {{p.price}},00 €</router-link></div>`,
    ),
  },
  {
    path: "/proion/:id",
    component: view(
      ({ id }) => `/api/products/${id}`,
      `<h1>{{data.name}}</h1><p>{{data.price}},00 €</p><p-select v-model="color" :options="data.options.color" placeholder="Επιλέξτε χρώμα"/> <p-button label="Προσθήκη στο καλάθι" :disabled="!color" @click="add"/>`,
      {
        async add() {
          await post("/api/cart/add", { id: this.data.id, color: this.color });
          this.$router.push("/kalathi");
        },
      },
    ),
  },
  {
    path: "/kalathi",
    component: view(
      () => "/api/cart",
      `<h1>Καλάθι</h1><p v-for="l in data.lines">{{l.name}} × {{l.quantity}}</p><p>Σύνολο {{data.total}},00 €</p><p-button label="Ολοκλήρωση αγοράς" :disabled="!data.count" @click="$router.push('/tameio')"/>`,
    ),
  },
  {
    path: "/tameio",
    component: view(
      () => "/api/checkout",
      `<form v-if="data.count" @submit.prevent="order"><h1>Στοιχεία αποστολής</h1><label v-for="(label,n) in {name:'Ονοματεπώνυμο',address:'Διεύθυνση',email:'Email'}">{{label}} <input-text :name="n" required/></label><p-button type="submit" label="Αποστολή παραγγελίας"/></form>`,
      { order: () => post("/api/orders") },
    ),
  },
];
createApp({
  template: `<header><router-link to="/">Ταγάρια Αράχωβας</router-link><router-link to="/kalathi">Καλάθι</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
