import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ products: [], cart: { lines: [] }, added: false, path: location.pathname }),
  computed: {
    lamp() {
      return this.products.find((p) => this.path === `/produkt/${p.id}`);
    },
  },
  async created() {
    Object.assign(this, await get("/backend/state"));
  },
  methods: {
    async buy() {
      this.cart = await post(`/backend/selection/items/${this.lamp.id}`, {}, "PUT");
      this.added = true;
    },
  },
  template: `<v-app><v-app-bar><v-btn href="/">Mora Ljus</v-btn><v-spacer /><v-btn href="/kassa">Kassa ({{ cart.count }})</v-btn></v-app-bar><v-main><v-container>
<template v-if="path === '/kassa'"><h1>Kassa</h1><v-list-item v-for="l in cart.lines" :title="l.name" :subtitle="l.quantity + ' st, ' + l.price + ' kr'" /><iframe v-if="cart.count" id="checkout-iframe" title="Betalning" src="/kco/frame" width="600" height="380" style="border:0"></iframe><p v-else>Varukorgen är tom.</p></template>
<v-row v-else-if="lamp"><v-col><img src="/assets/photo.svg" width="420" :alt="lamp.name"></v-col><v-col><h1>{{ lamp.name }}</h1><p>{{ lamp.price }} kr</p><v-chip color="green">I lager</v-chip> <v-btn color="primary" size="large" @click="buy">Köp</v-btn></v-col></v-row>
<v-row v-else><v-col v-for="p in products" cols="4"><v-card :href="'/produkt/' + p.id" :title="p.name" :subtitle="p.price + ' kr'"><img src="/assets/photo.svg" alt=""></v-card></v-col></v-row>
<v-snackbar v-model="added">Tillagd i varukorgen<template #actions><v-btn href="/kassa">Till kassan</v-btn></template></v-snackbar></v-container></v-main></v-app>`,
})
  .use(createVuetify())
  .mount("#app");
