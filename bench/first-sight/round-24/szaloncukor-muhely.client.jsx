import { createApp } from "vue";
import { createVuetify } from "vuetify";
import { VApp, VBtn, VCard, VSelect, VSnackbar, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";
import "vuetify/styles";

createApp({
  data: () => ({ products: [], cart: { lines: [], count: 0 }, view: "list", product: null, iz: null, snack: false }),
  async created() {
    this.cart = await get("/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/items", { id: this.product.id, iz: this.iz });
      this.snack = true;
    },
    async checkout() {
      await get("/api/checkout");
      this.view = "checkout";
    },
    order: () => post("/api/orders"),
  },
  template: `<v-app><header><a href="/">Szaloncukor Műhely</a><v-btn @click="view='cart'">Kosár ({{cart.count}})</v-btn></header><main><div v-if="view==='list'" class="grid"><v-card v-for="p in products" :title="p.name" :subtitle="p.price+' Ft'" @click="product=p;view='product'"><img src="/assets/photo.svg" width="260" alt=""></v-card></div><div v-else-if="view==='product'" style="max-width:420px"><h1>{{product.name}}</h1><p>{{product.price}} Ft</p><v-select v-model="iz" label="Íz" :items="product.options.iz"/><v-btn color="red" :disabled="!iz" @click="add">Kosárba teszem</v-btn></div><div v-else-if="view==='cart'"><h1>Kosár</h1><p v-for="l in cart.lines">{{l.name}} – {{l.quantity}} db – {{l.price}} Ft</p><v-btn :disabled="!cart.count" @click="checkout">Tovább a pénztárhoz</v-btn></div><form v-else @submit.prevent="order"><h1>Szállítási adatok</h1><v-text-field name="nev" label="Teljes név" required/><v-text-field name="email" label="E-mail"/><v-text-field name="cim" label="Cím"/><v-btn type="submit">Megrendelés elküldése</v-btn></form></main><v-snackbar v-model="snack">A termék a kosárba került.<template #actions><v-btn @click="view='cart';snack=false">Megnézem</v-btn></template></v-snackbar></v-app>`,
})
  .use(createVuetify({ components: { VApp, VBtn, VCard, VSelect, VSnackbar, VTextField } }))
  .mount("#app");
