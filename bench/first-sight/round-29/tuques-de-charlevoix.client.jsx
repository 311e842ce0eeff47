import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import { get, post } from "../kit/browser.js";
import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0, total: 0 },
    path: location.hash.slice(1),
    choice: {},
    open: false,
    details: false,
  }),
  computed: {
    item() {
      return this.products.find(({ id }) => this.path === `/p/${id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.path = location.hash.slice(1);
      this.details = false;
    });
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/items", { id: this.item.id, ...this.choice });
      this.open = true;
    },
    async checkout() {
      await get("/api/checkout");
      this.open = false;
      this.details = true;
    },
    order: () => post("/api/orders"),
  },
  template: `<v-app><v-app-bar><v-btn href="#/">Tuques de Charlevoix</v-btn><v-spacer /><v-btn @click="open = true">Panier ({{ cart.count }})</v-btn></v-app-bar>
<v-navigation-drawer v-model="open" location="right" temporary width="360"><div class="pa-4"><h2>Mon panier</h2><p v-for="line in cart.lines">{{ line.quantity }} × {{ line.name }}, {{ line.price }},00 $</p><v-btn color="primary" :disabled="!cart.count" @click="checkout">Passer à la caisse</v-btn></div></v-navigation-drawer>
<v-main><v-container><v-form v-if="details" @submit.prevent="order"><h1>Livraison</h1><v-text-field name="courriel" label="Courriel" /><v-text-field name="nom" label="Nom complet" /><v-text-field name="adresse" label="Adresse" /><v-btn type="submit">Payer</v-btn></v-form>
<div v-else-if="item"><img src="/assets/photo.svg" alt="" width="320"><h1>{{ item.name }}</h1><p>{{ item.price }},00 $</p>Taille<v-chip-group v-model="choice.taille" color="primary"><v-chip v-for="value in item.options.taille" :value="value">{{ value }}</v-chip></v-chip-group><v-btn color="primary" :disabled="!choice.taille" @click="add">Ajouter au panier</v-btn></div>
<div v-else class="d-flex ga-6"><v-card v-for="product in products" :href="'#/p/' + product.id" :title="product.name" :subtitle="product.price + ',00 $'"><img src="/assets/photo.svg" alt="" width="240"></v-card></div></v-container></v-main></v-app>`,
})
  .use(createVuetify({ components }))
  .mount("#app");
