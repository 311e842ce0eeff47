import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Card from "primevue/card";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import Select from "primevue/select";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { Button, Card, Drawer, InputText, Select },
  data: () => ({ artikelen: [], mandje: { lines: [] }, maat: null, fout: false, open: false, kassa: false }),
  computed: {
    artikel() {
      return this.artikelen.find((a) => location.pathname === `/artikel/${a.id}`);
    },
  },
  async created() {
    this.mandje = await get("/api/mandje");
    this.artikelen = await get("/api/artikelen");
  },
  methods: {
    async voegToe() {
      this.fout = !this.maat;
      if (this.fout) return;
      this.mandje = await post("/api/mandje/regels", { id: this.artikel.id, maat: this.maat });
      this.open = true;
    },
    async afrekenen() {
      await get("/api/afrekenen");
      this.open = false;
      this.kassa = true;
    },
    bestel: () => post("/api/bestellingen"),
  },
  template: `<header><a href="/">Sokken van Urk</a><Button text label="Mandje" :badge="String(mandje.count ?? 0)" @click="open=true"/></header><main><form v-if="kassa" @submit.prevent="bestel"><h1>Jouw gegevens</h1><p v-for="v in ['E-mailadres','Naam','Postcode','Huisnummer']"><label :for="v.toLowerCase()">{{v}}</label> <InputText :id="v.toLowerCase()" required/></p><Button type="submit" label="Betalen met iDEAL"/></form><div v-else-if="artikel" class="grid"><img src="/assets/photo.svg" alt="" width="380"><div><h1>{{artikel.name}}</h1><p>€ {{artikel.price}},-</p><Select v-model="maat" :options="artikel.options.maat" placeholder="Kies je maat" :invalid="fout"/><p v-if="fout">Kies eerst een maat.</p><p><Button label="In mijn mandje" @click="voegToe"/></p></div></div><div v-else class="grid"><Card v-for="a in artikelen"><template #content><a :href="'/artikel/'+a.id"><img src="/assets/photo.svg" alt="" width="200">{{a.name}}</a><p>€ {{a.price}},-</p></template></Card></div></main><Drawer v-model:visible="open" position="right" header="Je mandje"><p v-for="r in mandje.lines">{{r.quantity}} × {{r.name}} ({{r.variant}}) € {{r.price}},-</p><Button v-if="mandje.count" label="Ik ga bestellen" @click="afrekenen"/><p v-else>Je mandje is leeg.</p></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
