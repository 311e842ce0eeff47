import { NButton, NDrawer, NDrawerContent, NInput, NSelect } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NDrawer, NDrawerContent, NInput, NSelect },
  data: () => ({ path: location.pathname, products: [], cart: { lines: [] }, farbe: null, open: false, guest: false }),
  computed: {
    p() {
      return this.products.find(({ id }) => this.path === `/artikel/${id}`);
    },
  },
  async created() {
    this.cart = await get("/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/lines", { id: this.p.id, farbe: this.farbe });
      this.open = true;
    },
    async asGuest() {
      this.guest = (await get("/api/checkout")).count > 0;
    },
  },
  template: `<header><a href="/">Filzwerk Allgäu</a><n-button quaternary @click="open = true">Einkaufswagen ({{ cart.count }})</n-button></header><main style="max-width:640px">
    <form v-if="guest" method="post" action="/api/orders"><h1>Rechnungsadresse</h1><p v-for="(label, name) in { email: 'E-Mail', name: 'Name', strasse: 'Straße', plz: 'PLZ' }"><n-input :placeholder="label" :input-props="{ name, required: true }" /></p><n-button attr-type="submit">Jetzt kaufen</n-button></form>
    <div v-else-if="path === '/kasse'"><h1>Kasse</h1><h2>Ich habe ein Konto</h2><n-input placeholder="Kundennummer" /><n-input type="password" placeholder="Passwort" /><n-button disabled>Einloggen</n-button><h2>Ich bin neu hier</h2><n-button type="primary" @click="asGuest">Als Gast bestellen</n-button></div>
    <div v-else-if="p"><h1>{{ p.name }}</h1><p>{{ p.price }},00 € inkl. MwSt.</p><n-select v-model:value="farbe" placeholder="Farbe wählen" :options="p.options.farbe.map((value) => ({ value, label: value }))" /><p><n-button type="primary" :disabled="!farbe" @click="add">In den Einkaufswagen</n-button></p></div>
    <div v-else class="grid"><a v-for="item in products" :href="'/artikel/' + item.id"><img src="/assets/photo.svg" alt="" width="220">{{ item.name }} {{ item.price }},00 €</a></div></main>
    <n-drawer v-model:show="open" :width="340"><n-drawer-content title="Einkaufswagen" closable><p v-for="l in cart.lines">{{ l.quantity }} × {{ l.name }}, {{ l.variant }}</p><template #footer><n-button v-if="cart.count" tag="a" href="/kasse" type="primary">Weiter zur Kasse</n-button></template></n-drawer-content></n-drawer>`,
}).mount("#app");
