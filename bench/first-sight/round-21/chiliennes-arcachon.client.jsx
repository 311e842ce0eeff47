import { get, post } from "../kit/browser.js";

const API = "/api/v2/shop";
window.Vue.createApp({
  data: () => ({
    produits: [],
    panier: null,
    toile: null,
    erreur: "",
    tiroir: false,
    pays: !localStorage.pays,
    caisse: location.pathname === "/livraison",
  }),
  computed: {
    produit() {
      return this.produits.find((p) => location.pathname.endsWith(p.id));
    },
  },
  async created() {
    this.produits = await get(`${API}/products`);
    this.panier = await get(`${API}/${this.caisse ? "countries" : "orders/tk81"}`);
  },
  methods: {
    rester(code) {
      localStorage.pays = code;
      this.pays = false;
    },
    payer: () => post(`${API}/orders/tk81/complete`),
    async ajouter() {
      this.erreur = this.toile ? "" : "Choisissez une toile";
      if (this.erreur) return;
      this.panier = await post(`${API}/orders/tk81/items`, { id: this.produit.id, toile: this.toile });
      this.tiroir = true;
    },
  },
  template: `<v-app v-if="panier"><v-app-bar><v-btn href="/">Chiliennes du Bassin</v-btn><v-spacer/><v-btn @click="tiroir=true">Panier ({{panier.count}})</v-btn></v-app-bar><v-navigation-drawer v-model="tiroir" temporary location="right" width="360"><v-list><v-list-item v-for="l in panier.lines" :title="l.name" :subtitle="l.quantity+' × '+l.price+' €'"/></v-list><v-btn v-if="panier.count" block color="primary" href="/livraison">Valider mon panier</v-btn></v-navigation-drawer><v-main><v-container><v-form v-if="caisse&&panier.count" @submit.prevent="payer"><h1>Livraison</h1><v-text-field name="email" label="Adresse e-mail"/><v-text-field name="rue" label="Adresse"/><v-text-field name="cp" label="Code postal"/><v-btn type="submit">Payer</v-btn></v-form><div v-else-if="produit" style="max-width:420px"><h1>{{produit.name}}</h1><img src="/assets/photo.svg" width="260" alt=""><p>{{produit.price}},00 €</p><v-select v-model="toile" label="Toile" :items="produit.options.toile" :error-messages="erreur"/><v-btn color="primary" @click="ajouter">Je l’ajoute au panier</v-btn></div><v-row v-else><v-col v-for="p in produits" cols="4"><v-card :href="'/fr_FR/products/'+p.id" :title="p.name" :subtitle="p.price+',00 €'"><v-img src="/assets/photo.svg" height="200"/></v-card></v-col></v-row></v-container></v-main><v-dialog v-model="pays" width="520"><v-card title="Où souhaitez-vous être livré ?"><v-card-actions><v-btn @click="rester('BE')">Belgique</v-btn><v-btn @click="rester('FR')">Rester sur le site France</v-btn></v-card-actions></v-card></v-dialog></v-app>`,
})
  .use(window.Vuetify.createVuetify())
  .mount("#app");
