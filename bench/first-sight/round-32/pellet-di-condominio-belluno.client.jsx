import { NButton, NCard, NResult, NStep, NSteps } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NCard, NResult, NStep, NSteps },
  data: () => ({ products: [], cart: { lines: [], count: 0 }, step: 1 }),
  async created() {
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add(id) {
      this.cart = await post("/api/cart/items", { id });
    },
    async next() {
      if (this.step === 2) await post("/api/orders");
      this.step += 1;
    },
  },
  template: `<main style="padding:32px;font-family:sans-serif"><h1>Pellet Dolomiti</h1><n-steps :current="step"><n-step title="Prodotti"/><n-step title="Carrello"/><n-step title="Consegna"/></n-steps><br><div v-if="step==1" style="display:flex;flex-wrap:wrap;gap:16px"><n-card v-for="p in products" :title="p.name" style="width:280px"><img src="/assets/photo.svg" alt="" width="220" height="220"><p>{{p.price}},00 €</p><n-button @click="add(p.id)">Aggiungi al carrello</n-button></n-card></div><n-result v-if="step==3" status="success" title="Ordine inviato" description="Consegna giovedì al Condominio Piave."/><div v-else><h2>Carrello ({{cart.count}})</h2><p v-for="l in cart.lines">{{l.quantity}} × {{l.name}}</p><n-button type="primary" :disabled="!cart.count" @click="next">Avanti</n-button></div></main>`,
}).mount("#app");
