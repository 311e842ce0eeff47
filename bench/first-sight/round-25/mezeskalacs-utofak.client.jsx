import "vuetify/styles";
import { createApp } from "vue";
import { createVuetify } from "vuetify";
import { VApp, VAppBar, VBtn, VCard, VChip, VChipGroup, VMain, VSnackbar, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ items: [], cart: { lines: [] }, view: "list", item: null, fa: null, snack: false }),
  async created() {
    this.items = await get("/api/termekek");
    this.cart = await get("/api/kosar");
  },
  methods: {
    async add() {
      this.cart = await post("/api/kosar/uj", { id: this.item.id, fa: this.fa });
      this.snack = true;
    },
    async checkout() {
      await get("/api/penztar");
      this.view = "form";
    },
    order: () => post("/api/rendeles"),
  },
  template: `<v-app><v-app-bar><v-btn @click="view='list'">Ütőfa Műhely</v-btn><v-btn @click="view='cart'">Kosár ({{cart.count}})</v-btn></v-app-bar><v-main class="ma-8"><div v-if="view==='list'" class="d-flex flex-wrap ga-4"><v-card v-for="p in items" :title="p.name" :subtitle="p.price+' Ft'" width="240" @click="item=p;view='item'"><img src="/assets/photo.svg" :alt="p.name"></v-card></div><div v-if="view==='item'"><h1>{{item.name}}</h1><p>{{item.price}} Ft</p>Faanyag<v-chip-group v-model="fa" color="brown"><v-chip v-for="v in item.options.fa" :value="v">{{v}}</v-chip></v-chip-group><v-btn color="brown" :disabled="!fa" @click="add">Kosárba teszem</v-btn></div><div v-if="view==='cart'"><h1>Kosár</h1><p v-for="l in cart.lines">{{l.name}} – {{l.quantity}} db – {{l.price}} Ft</p><v-btn :disabled="!cart.count" @click="checkout">Tovább a pénztárhoz</v-btn></div><form v-if="view==='form'" @submit.prevent="order"><h1>Szállítási adatok</h1><v-text-field label="Név" name="nev" required/><v-text-field label="Cím" name="cim" required/><v-text-field label="E-mail" name="email" required/><v-btn type="submit">Megrendelem</v-btn></form><v-snackbar v-model="snack">A termék a kosárba került.<template #actions><v-btn @click="view='cart';snack=false">Megnézem</v-btn></template></v-snackbar></v-main></v-app>`,
})
  .use(createVuetify({ components: { VApp, VAppBar, VBtn, VCard, VChip, VChipGroup, VMain, VSnackbar, VTextField } }))
  .mount("#app");
