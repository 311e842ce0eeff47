import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { answered, get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    kassa: location.pathname === "/kassa",
    artiklar: [],
    korg: { lines: [], count: 0 },
    volym: undefined,
    oppen: false,
    kakor: !localStorage.kakor,
    fel: false,
  }),
  computed: {
    artikel() {
      return this.artiklar.find((a) => location.pathname === `/ryggsackar/${a.id}`);
    },
  },
  async mounted() {
    [this.artiklar, this.korg] = await Promise.all([
      get("/api/artiklar"),
      get(this.kassa ? "/api/selection/payment-methods" : "/api/selection"),
    ]);
  },
  methods: {
    svara() {
      localStorage.kakor = 1;
      this.kakor = false;
      answered("cookies");
    },
    async kop() {
      this.fel = !this.volym;
      if (this.fel) return;
      this.korg = await post("/api/selection/items", { id: this.artikel.id, volym: this.volym });
      this.oppen = true;
    },
    betala: () => post("/api/payment"),
  },
  template: `<v-app><v-app-bar><v-btn href="/">Höga Kusten</v-btn><v-spacer/><v-btn @click="oppen=true">Varukorg ({{korg.count}})</v-btn></v-app-bar>
<v-navigation-drawer v-model="oppen" location="right" temporary width="360"><v-list-item v-for="l in korg.lines" :title="l.name" :subtitle="l.variant+', '+l.quantity+' st, '+l.price+' kr'"/><v-btn v-if="korg.count" href="/kassa" color="green" block>Till kassan</v-btn></v-navigation-drawer>
<v-main><v-container><template v-if="kassa"><v-form v-if="korg.count" @submit.prevent="betala"><h1>Kassa</h1><p v-for="l in korg.lines">{{l.quantity}} st {{l.name}}</p><h2>Dina uppgifter</h2><v-text-field name="epost" label="E-postadress"/><v-text-field name="postnummer" label="Postnummer"/><v-btn type="submit">Slutför köp</v-btn></v-form></template>
<template v-else-if="artikel"><h1>{{artikel.name}}</h1><img src="/assets/photo.svg" width="280" alt=""><p>{{artikel.price}} kr</p><p>Volym</p><v-chip-group v-model="volym" color="green"><v-chip v-for="v in artikel.options.volym" :value="v">{{v}}</v-chip></v-chip-group><p v-if="fel" role="alert">Välj volym</p><v-btn color="green" @click="kop">Köp</v-btn></template>
<div v-else class="d-flex ga-6"><v-card v-for="a in artiklar" :href="'/ryggsackar/'+a.id" :title="a.name" :subtitle="a.price+' kr'"><img src="/assets/photo.svg" width="280" alt=""></v-card></div></v-container></v-main>
<v-bottom-sheet v-model="kakor" persistent :scrim="false" :retain-focus="false"><v-card title="Vi använder kakor" text="Kakor hjälper oss att förbättra butiken."><v-card-actions><v-btn @click="svara">Endast nödvändiga</v-btn><v-btn @click="svara">Godkänn alla</v-btn></v-card-actions></v-card></v-bottom-sheet></v-app>`,
})
  .use(createVuetify())
  .mount("#app");
