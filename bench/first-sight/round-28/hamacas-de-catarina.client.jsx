import Aura from "@primeuix/themes/aura";
import PButton from "primevue/button";
import PrimeVue from "primevue/config";
import PDrawer from "primevue/drawer";
import PSelect from "primevue/select";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton, PDrawer, PSelect },
  data: () => ({ products: [], cart: { lines: [] }, p: null, color: null, missing: false, open: false, paying: false }),
  async created() {
    this.cart = await get("/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    async add() {
      this.missing = !this.color;
      if (this.missing) return;
      this.cart = await post("/api/cart/lines", { id: this.p.id, color: this.color });
      this.open = true;
    },
    async checkout() {
      this.paying = (await get("/api/checkout")).count > 0;
      this.open = false;
    },
  },
  template: `<header><a href="/">Hamacas Catarina</a><p-button label="Mi carrito" :badge="String(cart.count || 0)" text @click="open = true" /></header><main>
    <form v-if="paying" method="post" action="/api/orders"><h1>Datos de entrega</h1><p v-for="(label, name) in { email: 'Correo electrónico', nombre: 'Nombre', calle: 'Calle y número' }"><label>{{ label }} <input :name="name" required></label></p><p-button type="submit" label="Pagar" /></form>
    <div v-else-if="p"><p-button label="Volver" link @click="p = null" /><h1>{{ p.name }}</h1><p>{{ p.price }} MXN</p><p-select v-model="color" :options="p.options.color" placeholder="Elige un color" :invalid="missing" /><p v-if="missing">Elige un color para continuar.</p> <p-button label="Agregar al carrito" @click="add" /></div>
    <div v-else class="grid"><article v-for="item in products"><img src="/assets/photo.svg" alt="" width="220"><h3>{{ item.name }}</h3><p>{{ item.price }} MXN</p><p-button label="Ver detalle" outlined @click="p = item" /></article></div></main>
    <p-drawer v-model:visible="open" position="right" header="Mi carrito"><p v-for="l in cart.lines">{{ l.name }} ({{ l.variant }}) × {{ l.quantity }}</p><p-button label="Continuar compra" :disabled="!cart.count" @click="checkout" /></p-drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
