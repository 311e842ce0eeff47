import { NButton, NCard, NFormItem, NInput, NRadioButton, NRadioGroup, NStep, NSteps } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NCard, NFormItem, NInput, NRadioButton, NRadioGroup, NStep, NSteps },
  data: () => ({ produit: null, panier: {}, taille: null, etape: 0, attente: false }),
  async created() {
    [[this.produit], this.panier] = await Promise.all([get("/shop-api/produits"), get("/shop-api/panier")]);
  },
  methods: {
    async ajouter() {
      this.attente = true;
      this.panier = await post("/shop-api/panier/articles", { id: this.produit.id, taille: this.taille });
      Object.assign(this, { attente: false, etape: 1 });
    },
    async caisse() {
      await get("/shop-api/caisse");
      this.etape = 2;
    },
    payer: () => post("/shop-api/commandes"),
  },
  template: `<header><a href="/">Mitaines de Charlevoix</a><n-button quaternary @click="etape=1">Panier ({{panier.count}})</n-button></header><main v-if="produit">
<div v-if="!etape" class="grid"><img src="/assets/photo.svg" width="380" alt=""><div><h1>{{produit.name}}</h1><p>{{produit.price}},00 $</p><n-form-item label="Grandeur"><n-radio-group v-model:value="taille" name="taille"><n-radio-button v-for="t in produit.options.taille" :value="t" :label="t"/></n-radio-group></n-form-item><n-button type="primary" :disabled="!taille" :loading="attente" @click="ajouter">Ajouter au panier</n-button></div></div>
<template v-else><n-steps :current="etape"><n-step title="Panier"/><n-step title="Livraison"/></n-steps>
<n-card v-if="etape==1" title="Votre panier"><p v-for="l in panier.lines">{{l.name}}, {{l.variant}} × {{l.quantity}}</p><n-button type="primary" :disabled="!panier.count" @click="caisse">Passer à la caisse</n-button></n-card>
<n-card v-else title="Adresse de livraison"><n-form-item v-for="(label,name) in {courriel:'Courriel',adresse:'Adresse',codePostal:'Code postal'}" :label="label"><n-input :input-props="{name}" :placeholder="label"/></n-form-item><n-button @click="payer">Payer</n-button></n-card></template></main>`,
}).mount("#app");
