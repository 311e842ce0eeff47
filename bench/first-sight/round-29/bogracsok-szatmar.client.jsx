import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Dialog from "primevue/dialog";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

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
  template: `<header><a href="#/">Szatmári Bogrács</a><PButton text label="Kosár" :badge="String(cart.count)" @click="open = true" /></header><main>
<form v-if="details" @submit.prevent="order"><h1>Szállítási adatok</h1><p v-for="(label, name) in { email: 'E-mail cím', nev: 'Név', cim: 'Utca, házszám' }"><label>{{ label }} <InputText :name="name" required /></label></p><PButton type="submit" label="Megrendelés elküldése" /></form>
<div v-else-if="item" class="grid"><img src="/assets/photo.svg" alt="" width="400"><div><h1>{{ item.name }}</h1><p>{{ item.price }} Ft</p><SelectButton v-model="choice.meret" :options="item.options.meret" aria-label="Méret" /><p v-if="!choice.meret">Válasszon méretet!</p><p><PButton label="Kosárba teszem" :disabled="!choice.meret" @click="add" /></p></div></div>
<div v-else class="grid"><a v-for="product in products" :href="'#/p/' + product.id"><img src="/assets/photo.svg" alt="" width="220">{{ product.name }}<br>{{ product.price }} Ft</a></div></main>
<PDialog v-model:visible="open" modal header="A kosár tartalma"><p v-for="line in cart.lines">{{ line.quantity }} db {{ line.name }}, {{ line.variant }}</p><template #footer><PButton text label="Vásárlás folytatása" @click="open = false" /><PButton label="Tovább a pénztárhoz" :disabled="!cart.count" @click="checkout" /></template></PDialog>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("PButton", Button)
  .component("PDialog", Dialog)
  .component("InputText", InputText)
  .component("SelectButton", SelectButton)
  .mount("#app");
