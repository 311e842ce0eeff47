import Aura from "@primeuix/themes/aura";
import PButton from "primevue/button";
import PrimeVue from "primevue/config";
import PDialog from "primevue/dialog";
import InputText from "primevue/inputtext";
import PSelect from "primevue/select";
import { computed, createApp, ref } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton, PDialog, PSelect, InputText },
  setup() {
    const klingeln = ref([]);
    const wagen = ref({ lines: [], count: 0 });
    const wahl = ref();
    const offen = ref(false);
    const bestellung = location.pathname === "/bestellung";
    const klingel = computed(() => klingeln.value.find((k) => location.pathname === `/klingeln/${k.id}`));
    get("/store-api/product").then((liste) => {
      klingeln.value = liste;
    });
    get(bestellung ? "/store-api/context" : "/store-api/checkout/cart").then((stand) => {
      wagen.value = stand;
    });
    async function hinein() {
      wagen.value = await post("/store-api/checkout/cart/line-item", { id: klingel.value.id, ausfuehrung: wahl.value });
      offen.value = true;
    }
    return {
      klingeln,
      klingel,
      wagen,
      wahl,
      offen,
      bestellung,
      hinein,
      absenden: () => post("/store-api/checkout/order"),
    };
  },
  template: `<header><a href="/">Klingelwerk Suhl</a><PButton text label="Einkaufswagen" :badge="String(wagen.count)" @click="offen=true"/></header><main>
<template v-if="bestellung"><form v-if="wagen.count" @submit.prevent="absenden"><h1>Lieferanschrift</h1><p v-for="(text,id) in {name:'Name',strasse:'Straße',plz:'Postleitzahl',mail:'E-Mail'}"><label :for="id">{{text}}</label><br><InputText :id="id" required/></p><PButton type="submit" label="Jetzt kaufen"/></form></template>
<section v-else-if="klingel" class="grid"><img src="/assets/photo.svg" width="380" :alt="klingel.name"><div><h1>{{klingel.name}}</h1><p>{{klingel.price}},00 € inkl. MwSt.</p><PSelect v-model="wahl" :options="klingel.options.ausfuehrung" placeholder="Ausführung wählen"/><p><PButton label="In den Einkaufswagen" :disabled="!wahl" @click="hinein"/></p></div></section>
<div v-else class="grid"><article v-for="k in klingeln"><img src="/assets/photo.svg" width="240" alt=""><h2>{{k.name}}</h2><p>{{k.price}},00 €</p><PButton as="a" :href="'/klingeln/'+k.id" label="Zum Artikel" outlined/></article></div></main>
<PDialog v-model:visible="offen" modal header="Ihr Einkaufswagen"><p v-for="l in wagen.lines">{{l.quantity}} × {{l.name}} ({{l.variant}}) {{l.price}},00 €</p><template #footer><PButton text label="Weiter stöbern" @click="offen=false"/><PButton v-if="wagen.count" as="a" href="/bestellung" label="Weiter zur Bestellung"/></template></PDialog>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
