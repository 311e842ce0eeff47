import { createApp } from "vue";
import { createVuetify } from "vuetify";
import { VApp, VAppBar, VBtn, VCard, VMain, VNavigationDrawer, VSelect, VTextField } from "vuetify/components";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ artiklar: [], korg: { lines: [], count: 0 }, kassa: null, farg: null, fel: "", oppen: false }),
  computed: {
    artikel() {
      return this.artiklar.find((a) => location.pathname === `/pladar/${a.id}`);
    },
  },
  async created() {
    if (location.pathname === "/kassa") this.kassa = await get("/api/selection/payment-fields");
    [this.artiklar, this.korg] = await Promise.all([get("/api/artiklar"), get("/api/selection")]);
  },
  methods: {
    async kop() {
      this.fel = this.farg ? "" : "Välj en färg";
      if (this.fel) return;
      this.korg = await post("/api/selection/items", { id: this.artikel.id, farg: this.farg });
      this.oppen = true;
    },
  },
  template: `<v-app><v-app-bar><v-btn href="/">Fårö Ull</v-btn><v-btn class="ml-auto" @click="oppen=true">Varukorg ({{korg.count}})</v-btn></v-app-bar>
<v-navigation-drawer v-model="oppen" temporary location="right" width="360" class="pa-4"><h2>Varukorg</h2><p v-for="l in korg.lines">{{l.quantity}} st {{l.name}}, {{l.price}} kr</p><v-btn v-if="korg.count" color="black" href="/kassa">Till kassan</v-btn></v-navigation-drawer>
<v-main class="ma-8"><form v-if="kassa?.count" method="post" action="/api/selection/payment"><h1>Dina uppgifter</h1><v-text-field name="epost" label="E-postadress"/><v-text-field name="postnummer" label="Postnummer"/><v-btn type="submit">Slutför köp</v-btn></form>
<div v-else-if="artikel" style="width:380px"><img src="/assets/photo.svg" :alt="artikel.name"><h1>{{artikel.name}}</h1><p>{{artikel.price}} kr</p><v-select v-model="farg" label="Färg" :items="artikel.options.farg" :error-messages="fel"/><v-btn color="green" block @click="kop">Köp</v-btn></div>
<div v-else class="d-flex ga-6"><v-card v-for="a in artiklar" :href="'/pladar/'+a.id" :title="a.name" :subtitle="a.price+' kr'" width="300"><img src="/assets/photo.svg" alt=""></v-card></div></v-main></v-app>`,
})
  .use(createVuetify({ components: { VApp, VAppBar, VBtn, VCard, VMain, VNavigationDrawer, VSelect, VTextField } }))
  .mount("#app");
