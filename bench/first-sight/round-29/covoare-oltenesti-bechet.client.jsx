import naive from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ products: [], cart: { lines: [], count: 0, total: 0 }, open: false, details: false }),
  async created() {
    addEventListener("hashchange", () => {
      this.details = false;
    });
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add({ id }) {
      this.cart = await post("/api/cart/items", { id });
    },
    async checkout() {
      await get("/api/checkout");
      this.open = false;
      this.details = true;
    },
    order: () => post("/api/orders"),
    held({ id }) {
      return this.cart.lines.find((line) => line.id === id)?.quantity;
    },
    async change({ id }, quantity) {
      this.cart = await post("/api/cart/quantity", {
        index: this.cart.lines.findIndex((line) => line.id === id),
        quantity,
      });
    },
  },
  template: `<header><a href="#/">Scoarțe din Bechet</a><n-badge :value="cart.count"><n-button @click="open = true">Vezi coșul</n-button></n-badge></header><main>
<n-space v-if="details" vertical><h1>Date de livrare</h1><n-input v-for="label in ['Nume și prenume', 'E-mail', 'Telefon', 'Adresă']" :placeholder="label" /><n-button type="primary" @click="order">Trimite comanda</n-button></n-space>
<div v-else class="grid"><n-card v-for="product in products" :title="product.name" style="width:280px"><img src="/assets/photo.svg" alt="" width="220"><p>{{ product.price }},00 lei</p><n-input-number v-if="held(product)" :value="held(product)" :min="0" button-placement="both" @update:value="change(product, $event)" /><n-button v-else type="primary" @click="add(product)">Adaugă în coș</n-button></n-card></div></main>
<n-drawer v-model:show="open" :width="380"><n-drawer-content title="Coșul meu" closable><p v-for="line in cart.lines">{{ line.name }} × {{ line.quantity }}</p><p>Total: {{ cart.total }},00 lei</p><template #footer><n-button type="primary" :disabled="!cart.count" @click="checkout">Pasul următor</n-button></template></n-drawer-content></n-drawer>`,
})
  .use(naive)
  .mount("#app");
