import { NButton, NCard, NDrawer, NDrawerContent, NFormItem, NInput, NStep, NSteps } from "naive-ui";
import { createApp, ref } from "vue";
import { get, post } from "../kit/browser.js";

const API = "/api/v2/shop";
createApp({
  components: { NButton, NCard, NDrawer, NDrawerContent, NFormItem, NInput, NStep, NSteps },
  setup() {
    const produits = ref([]);
    const panier = ref({ lines: [] });
    const volet = ref(false);
    const adresse = ref(false);
    get(`${API}/products`).then((liste) => {
      produits.value = liste;
    });
    get(`${API}/orders/tk81`).then((p) => {
      panier.value = p;
    });
    return {
      produits,
      panier,
      volet,
      adresse,
      fiche: location.pathname.split("/")[3],
      async ajouter(id) {
        panier.value = await post(`${API}/orders/tk81/items`, { id, quantity: 1 });
        volet.value = true;
      },
      async valider() {
        await get(`${API}/countries`);
        volet.value = false;
        adresse.value = true;
      },
      payer: () => post(`${API}/orders/tk81/complete`),
    };
  },
  template: `<header><a href="/">Mandolines des Vosges</a><n-button quaternary @click="volet=true">Mon panier ({{panier.count}})</n-button></header>
<main v-if="adresse"><n-steps :current="1"><n-step title="Adresse"/><n-step title="Paiement"/></n-steps><h1>Adresse de livraison</h1><n-form-item v-for="c in ['E-mail','Nom','Rue','Code postal']" :label="c"><n-input :placeholder="c"/></n-form-item><n-button @click="payer">Payer ma commande</n-button></main>
<main v-else class="grid"><template v-for="p in produits"><section v-if="fiche==p.id"><h1>{{p.name}}</h1><img src="/assets/photo.svg" width="340" alt=""><p>{{p.price}},00 € TTC</p><n-button type="primary" @click="ajouter(p.id)">J’ajoute au panier</n-button></section><n-card v-else-if="!fiche" style="width:280px"><a :href="'/fr_FR/produits/'+p.id"><img src="/assets/photo.svg" alt="">{{p.name}}</a><p>{{p.price}},00 €</p></n-card></template></main>
<n-drawer v-model:show="volet" :width="380"><n-drawer-content title="Mon panier" closable><p v-for="l in panier.lines">{{l.name}} × {{l.quantity}}</p><template #footer><n-button type="primary" :disabled="!panier.count" @click="valider">Valider mon panier</n-button></template></n-drawer-content></n-drawer>`,
}).mount("#app");
