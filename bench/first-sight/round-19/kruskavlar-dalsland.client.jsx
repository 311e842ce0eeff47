import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Card from "primevue/card";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Card, Drawer, InputText, SelectButton },
  data: () => ({
    varor: [],
    korg: { lines: [] },
    wood: null,
    synlig: false,
    fel: false,
    kassa: location.pathname === "/kassa",
  }),
  computed: {
    vara() {
      return this.varor.find((v) => location.pathname === `/bakning/${v.id}`);
    },
  },
  async created() {
    this.varor = await get("/api/produkter");
    this.korg = await get(this.kassa ? "/api/selection/payment-methods" : "/api/selection");
  },
  methods: {
    async kop() {
      this.fel = !this.wood;
      if (this.fel) return;
      this.korg = await post("/api/selection/items", { id: this.vara.id, wood: this.wood });
      this.synlig = true;
    },
    betala: () => post("/api/payment"),
  },
  template: `<header><a href="/">Dalslands Kavlar</a><PButton text label="Varukorg" :badge="String(korg.count||0)" @click="synlig=true"/></header>
<main v-if="kassa"><h1>Kassa</h1><form v-if="korg.count" @submit.prevent="betala"><h2>Dina uppgifter</h2><p><label for="epost">E-postadress </label><InputText id="epost" type="email" required/></p><p><label for="postnummer">Postnummer </label><InputText id="postnummer" required/></p><PButton type="submit" label="Slutför köp"/></form></main>
<main v-else-if="vara"><h1>{{vara.name}}</h1><img src="/assets/photo.svg" width="300" alt=""><p>{{vara.price}} kr</p><SelectButton v-model="wood" :options="vara.options.wood" aria-label="Träslag"/><p v-if="fel" role="alert">Välj träslag</p><p><PButton label="Köp" @click="kop"/></p></main>
<main v-else class="grid"><Card v-for="v in varor"><template #content><a :href="'/bakning/'+v.id"><img src="/assets/photo.svg" width="220" alt="">{{v.name}}</a><p>{{v.price}} kr</p></template></Card></main>
<Drawer v-model:visible="synlig" position="right" header="Varukorg"><p v-for="r in korg.lines">{{r.name}}, {{r.variant}}, {{r.quantity}} st</p><PButton v-if="korg.count" as="a" href="/kassa" label="Till kassan"/></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
