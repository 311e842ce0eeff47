import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createVuetify } from "vuetify";
import { VApp, VAppBar, VBtn, VCard, VDialog, VMain, VSelect, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";

const [, route, id] = location.pathname.split("/");

createApp({
  data: () => ({ route, products: [], cart: { lines: [], count: 0 }, length: null, error: "", open: false }),
  computed: {
    product() {
      return this.products.find((p) => p.id === id);
    },
  },
  async created() {
    [this.products, this.cart] = await Promise.all([
      get("/api/products"),
      get(route === "checkout" ? "/api/checkout" : "/api/cart"),
    ]);
  },
  methods: {
    async add() {
      this.error = this.length ? "" : "Оберіть довжину";
      if (this.error) return;
      this.cart = await post("/api/cart/items", { id, length: this.length });
      this.open = true;
    },
    order: () => post("/api/orders"),
  },
  template: `<v-app><v-app-bar><v-btn href="/">Решетилівський рушник</v-btn><v-btn @click="open=true">Кошик ({{cart.count}})</v-btn></v-app-bar><v-main><div class="pa-8">
<form v-if="route==='checkout'&&cart.count" @submit.prevent="order"><h1>Контактні дані</h1><v-text-field name="name" label="Прізвище та ім’я" required/><v-text-field name="phone" label="Телефон" required/><v-text-field name="city" label="Місто" required/><v-btn type="submit">Замовлення підтверджую</v-btn></form>
<div v-else-if="product" class="grid"><img src="/assets/photo.svg" width="360" :alt="product.name"><div><h1>{{product.name}}</h1><p>{{product.price}} ₴</p><v-select v-model="length" label="Довжина" :items="product.options.length" :error-messages="error"/><v-btn color="red" @click="add">До кошика</v-btn></div></div>
<div v-else class="grid"><v-card v-for="p in products" :href="'/tovar/'+p.id" :title="p.name" :subtitle="p.price+' ₴'"><img src="/assets/photo.svg" width="260" alt=""></v-card></div></div></v-main>
<v-dialog v-model="open" max-width="480"><v-card title="Кошик" class="pa-4"><p v-for="l in cart.lines">{{l.name}} × {{l.quantity}} — {{l.price}} ₴</p><v-btn variant="text" @click="open=false">Продовжити покупки</v-btn><v-btn v-if="cart.count" color="green" href="/checkout">Оформити замовлення</v-btn></v-card></v-dialog></v-app>`,
})
  .use(createVuetify({ components: { VApp, VAppBar, VBtn, VCard, VDialog, VMain, VSelect, VTextField } }))
  .mount("#app");
