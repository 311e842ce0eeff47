import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import Select from "primevue/select";
import { createApp } from "vue";
import { $, post } from "../kit/browser.js";

const app = createApp({
  components: { PButton: Button, PDrawer: Drawer, PSelect: Select },
  data: () => ({
    product: JSON.parse($("#app").dataset.product),
    harnais: null,
    missing: false,
    open: false,
    html: "",
  }),
  methods: {
    async add() {
      this.missing = !this.harnais;
      if (this.missing) return;
      const { count, html } = await post("/cart/add", { id: this.product.id, harnais: this.harnais });
      $("#count").textContent = count;
      Object.assign(this, { html, open: true });
    },
    checkout: () => location.assign("/fr/caisse"),
  },
  template: `<p-select v-model="harnais" :options="product.options.harnais" :invalid="missing" placeholder="Type de harnais" /><p v-if="missing">Choisissez un harnais.</p><p><p-button label="Ajouter au panier" @click="add" /></p><p-drawer v-model:visible="open" header="Mon panier" position="right"><div v-html="html" /><template #footer><p-button label="Passer à la caisse" @click="checkout" /></template></p-drawer>`,
});
if ($("#app")) app.use(PrimeVue, { theme: { preset: Aura } }).mount("#app");
