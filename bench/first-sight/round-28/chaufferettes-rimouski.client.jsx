import "vuetify/styles";
import { createApp } from "vue";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VCard, VChip, VChipGroup, VSnackbar, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ path: location.pathname, products: [], cart: { lines: [] }, couleur: null, snack: false }),
  computed: {
    p() {
      return this.products.find(({ id }) => this.path === `/produits/${id}`);
    },
  },
  async created() {
    this.products = await get("/api/products");
    this.cart = await get(this.path === "/caisse" ? "/api/checkout" : "/api/cart");
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/lines", { id: this.p.id, couleur: this.couleur });
      this.snack = true;
    },
  },
  template: `<v-app><header class="pa-4"><a href="/">Chaufferettes Rimouski</a><v-btn href="/panier" variant="text">Panier ({{ cart.count }})</v-btn></header><main class="pa-8">
    <form v-if="path === '/caisse' && cart.count" method="post" action="/api/orders"><h1>Vos coordonnées</h1><v-text-field name="email" label="Courriel" required /><v-text-field name="nom" label="Nom complet" /><v-text-field name="adresse" label="Adresse" /><v-btn type="submit">Payer</v-btn></form>
    <div v-else-if="path === '/panier'"><h1>Mon panier</h1><p v-for="l in cart.lines">{{ l.quantity }} × {{ l.name }} — {{ l.price }},00 $</p><v-btn v-if="cart.count" href="/caisse" color="primary">Passer à la caisse</v-btn><p v-else>Votre panier est vide.</p></div>
    <div v-else-if="p"><h1>{{ p.name }}</h1><p>{{ p.price }},00 $</p><p>Couleur</p><v-chip-group v-model="couleur" color="primary"><v-chip v-for="v in p.options.couleur" :value="v">{{ v }}</v-chip></v-chip-group><v-btn color="primary" :disabled="!couleur" @click="add">Ajouter au panier</v-btn></div>
    <div v-else class="grid"><v-card v-for="item in products" :href="'/produits/' + item.id" :title="item.name" :subtitle="item.price + ',00 $'"><img src="/assets/photo.svg" alt="" width="260"></v-card></div>
    </main><v-snackbar v-model="snack">Article ajouté<template #actions><v-btn href="/panier">Voir le panier</v-btn></template></v-snackbar></v-app>`,
})
  .use(createVuetify({ components: { VApp, VBtn, VCard, VChip, VChipGroup, VSnackbar, VTextField } }))
  .mount("#app");
