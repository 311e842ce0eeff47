import { NButton, NCard, NDrawer, NDrawerContent, NInput } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NCard, NDrawer, NDrawerContent, NInput },
  data: () => ({ items: [], cart: { lines: [] }, open: false, form: false }),
  async created() {
    this.items = await get("/api/tovar");
    this.cart = await get("/api/kosik");
  },
  methods: {
    async add(id) {
      this.cart = await post("/api/kosik/pridat", { id });
      this.open = true;
    },
    async checkout() {
      await get("/api/pokladna");
      this.form = true;
      this.open = false;
    },
    order: () => post("/api/objednavka"),
  },
  template: `<header><h1>Remenár z Očovej</h1><n-button @click="open=true">Košík ({{cart.count}})</n-button></header><main><form v-if="form" @submit.prevent="order"><h2>Dodacie údaje</h2><label v-for="(label,name) in {meno:'Meno a priezvisko',ulica:'Ulica',email:'E-mail'}">{{label}}<n-input placeholder="" :input-props="{name,required:true}"/></label><n-button attr-type="submit">Objednať s povinnosťou platby</n-button></form><div v-else class="grid"><n-card v-for="p in items" :title="p.name" style="width:280px"><img src="/assets/photo.svg" :alt="p.name"><p>{{p.price}},00 €</p><template #action><n-button type="primary" @click="add(p.id)">Do košíka</n-button></template></n-card></div></main><n-drawer v-model:show="open" :width="340"><n-drawer-content title="Váš košík" closable><p v-for="l in cart.lines">{{l.name}} – {{l.quantity}} ks</p><template #footer><n-button type="primary" :disabled="!cart.count" @click="checkout">Pokladňa</n-button></template></n-drawer-content></n-drawer>`,
}).mount("#app");
