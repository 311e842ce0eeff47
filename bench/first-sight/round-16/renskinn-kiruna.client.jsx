import { createApp } from "vue";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ artiklar: [], korg: {}, visa: false, nyans: null, fel: "", iKassan: location.pathname === "/kassa" }),
  computed: {
    vara() {
      return this.artiklar.find((a) => location.pathname === `/skinn/${a.id}`);
    },
  },
  async mounted() {
    [this.artiklar, this.korg] = await Promise.all([get("/api/artiklar"), get("/api/korg")]);
  },
  methods: {
    async kop() {
      this.fel = this.nyans ? "" : "Välj nyans";
      if (this.fel) return;
      this.korg = await post("/api/korg", { id: this.vara.id, nyans: this.nyans });
      this.visa = true;
    },
  },
  template: `<v-app><v-app-bar><v-btn href="/">Renskinn Kiruna</v-btn><v-spacer/><v-btn @click="visa=!visa">Varukorg ({{korg.count}})</v-btn></v-app-bar>
    <v-navigation-drawer v-model="visa" temporary location="right" width="340"><v-list><v-list-item v-for="r in korg.lines" :title="r.name" :subtitle="r.quantity+' st, '+r.price+' kr'"/></v-list><v-btn v-if="korg.count" block color="black" href="/kassa">Till kassan</v-btn><p v-else>Varukorgen är tom.</p></v-navigation-drawer>
    <v-main><v-container><div v-if="iKassan"><h1>Kassa</h1><p v-for="r in korg.lines">{{r.quantity}} st {{r.name}}</p><iframe v-if="korg.count" title="Betalning" src="/kco/snippet" width="640" height="420" style="border:0"></iframe></div>
    <v-row v-else-if="vara"><v-col><img src="/assets/photo.svg" :alt="vara.name" width="400"></v-col><v-col><h1>{{vara.name}}</h1><p>{{vara.price}} kr</p><v-select v-model="nyans" label="Nyans" :items="vara.options.nyans" :error-messages="fel"/><v-btn color="green" size="large" @click="kop">Köp</v-btn></v-col></v-row>
    <v-row v-else><v-col v-for="a in artiklar" cols="4"><v-card :href="'/skinn/'+a.id" :title="a.name" :subtitle="a.price+' kr'"><v-img src="/assets/photo.svg" height="220"/></v-card></v-col></v-row></v-container></v-main></v-app>`,
})
  .use(createVuetify())
  .mount("#app");
