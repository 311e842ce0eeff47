import { get, post } from "../kit/browser.js";

const { Vue, Vuetify } = window;

Vue.createApp({
  data: () => ({ path: location.pathname, articles: [], panier: null, taille: null, ajoute: false, compte: false }),
  computed: {
    article() {
      return this.articles.find((a) => this.path === `/boutique/${a.id}`);
    },
  },
  async created() {
    this.articles = await get("/api/articles");
    this.panier = await get(this.path === "/caisse" ? "/api/caisse" : "/api/panier");
  },
  methods: {
    async ajouter() {
      this.panier = await post("/api/panier/lignes", { id: this.article.id, taille: this.taille });
      this.ajoute = true;
    },
  },
  template: `<v-app><v-app-bar><v-btn href="/">Mitaines Charlevoix</v-btn><v-spacer /><v-btn href="/panier">Panier ({{ panier?.count ?? 0 }})</v-btn></v-app-bar><v-main><v-container v-if="panier">
    <div v-if="article"><img src="/assets/photo.svg" alt="" width="320"><h1>{{ article.name }}</h1><p>{{ article.price }},00 $</p><p>Taille</p><v-chip-group v-model="taille" color="primary"><v-chip v-for="t in article.options.taille" :value="t">{{ t }}</v-chip></v-chip-group><v-btn color="primary" :disabled="!taille" @click="ajouter">Ajouter au panier</v-btn></div>
    <div v-else-if="path === '/panier'"><h1>Mon panier</h1><v-list><v-list-item v-for="l in panier.lines" :title="l.name" :subtitle="l.variant + ' × ' + l.quantity" /></v-list><p>Sous-total : {{ panier.total }},00 $</p><v-btn v-if="panier.count" color="primary" @click="compte = true">Passer à la caisse</v-btn></div>
    <form v-else-if="path === '/caisse' && panier.count" method="post" action="/api/commandes"><h1>Livraison</h1><v-text-field name="courriel" label="Courriel" /><v-text-field name="nom" label="Nom complet" /><v-text-field name="adresse" label="Adresse" /><v-text-field name="cp" label="Code postal" /><v-btn type="submit">Payer {{ panier.total }},00 $</v-btn></form>
    <v-row v-else><v-col v-for="a in articles" cols="4"><v-card :href="'/boutique/' + a.id" :title="a.name" :subtitle="a.price + ',00 $'"><v-img src="/assets/photo.svg" height="220" /></v-card></v-col></v-row>
    <v-snackbar v-model="ajoute" :timeout="8000">Article ajouté<template #actions><v-btn href="/panier">Voir le panier</v-btn></template></v-snackbar>
    <v-dialog v-model="compte" width="460"><v-card title="Déjà client?" text="Un compte n’est pas nécessaire pour commander."><v-card-actions><v-btn @click="compte = false">Retour</v-btn><v-btn href="/caisse">Continuer sans compte</v-btn></v-card-actions></v-card></v-dialog>
  </v-container></v-main></v-app>`,
})
  .use(Vuetify.createVuetify())
  .mount("#app");
