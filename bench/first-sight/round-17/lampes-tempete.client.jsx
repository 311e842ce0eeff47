import { ElButton, ElCard, ElDrawer, ElForm, ElFormItem, ElInput, ElMessageBox } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const PANIER = "/api/v2/shop/orders/current";

createApp({
  components: { ElButton, ElCard, ElDrawer, ElForm, ElFormItem, ElInput },
  data: () => ({
    produits: [],
    panier: {},
    ouvert: false,
    adresse: null,
    champs: { nom: "Nom", rue: "Adresse", ville: "Ville", courriel: "Courriel" },
  }),
  async mounted() {
    this.produits = await get("/api/v2/shop/products");
    this.panier = await get(PANIER);
  },
  methods: {
    async ajouter({ id }) {
      this.panier = await post(`${PANIER}/items`, { id });
      this.ouvert = true;
    },
    async valider() {
      const choix = await ElMessageBox.confirm("Aucun compte n’est nécessaire pour commander.", "Identification", {
        confirmButtonText: "Continuer en invité",
        cancelButtonText: "Retour",
      }).catch(() => null);
      if (!choix) return;
      await get(`${PANIER}/address`);
      this.ouvert = false;
      this.adresse = {};
    },
    payer() {
      post(`${PANIER}/complete`, this.adresse);
    },
  },
  template: `<header><h1>Au Falot</h1><el-button @click="ouvert=true">Mon panier ({{panier.count}})</el-button></header>
<main v-if="adresse"><h2>Adresse de livraison</h2><el-form label-position="top"><el-form-item v-for="(label,nom) in champs" :label="label"><el-input v-model="adresse[nom]" :name="nom"/></el-form-item><el-button @click="payer">Payer {{panier.total}} €</el-button></el-form></main>
<main v-else class="grid"><el-card v-for="p in produits"><img src="/assets/photo.svg" width="240" :alt="p.name"><h3>{{p.name}}</h3><p>{{p.price.toFixed(2).replace('.',',')}} €</p><el-button type="primary" @click="ajouter(p)">J’achète</el-button></el-card></main>
<el-drawer v-model="ouvert" title="Mon panier"><p v-for="l in panier.lines">{{l.name}} × {{l.quantity}}</p><template #footer><el-button type="success" :disabled="!panier.count" @click="valider">Valider mon panier</el-button></template></el-drawer>`,
}).mount("#app");
