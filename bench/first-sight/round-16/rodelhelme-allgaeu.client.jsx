import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Card from "primevue/card";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import { computed, createApp, reactive } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Card, Drawer, InputText, SelectButton },
  setup() {
    const s = reactive({ helme: [], wagen: {}, offen: false, umfang: null, laedt: false, kasse: false });
    get("/store-api/product").then((helme) => Object.assign(s, { helme }));
    get("/store-api/checkout/cart").then((wagen) => Object.assign(s, { wagen }));
    const helm = computed(() => s.helme.find((h) => location.pathname === `/helm/${h.id}`));
    async function hinein() {
      s.laedt = true;
      const wagen = await post("/store-api/checkout/cart/line-item", { id: helm.value.id, umfang: s.umfang });
      Object.assign(s, { wagen, laedt: false, offen: true });
    }
    async function zurKasse() {
      await get("/store-api/context");
      Object.assign(s, { kasse: true, offen: false });
    }
    return {
      s,
      helm,
      hinein,
      zurKasse,
      euro: new Intl.NumberFormat("de", { style: "currency", currency: "EUR" }).format,
    };
  },
  template: `<header><a href="/">Rodelhelme Allgäu</a><PButton label="Einkaufswagen" text :badge="String(s.wagen.count??0)" @click="s.offen=true"/></header><main>
    <form v-if="s.kasse" method="post" action="/store-api/checkout/order"><h1>Lieferanschrift</h1><p v-for="(text,id) in {name:'Name',mail:'E-Mail',strasse:'Straße',plz:'Postleitzahl'}"><label :for="id">{{text}}</label><br><InputText :id="id" :name="id" required/></p><PButton type="submit" label="Jetzt kaufen"/></form>
    <div v-else-if="helm" class="grid"><img src="/assets/photo.svg" :alt="helm.name" width="380"><div><h1>{{helm.name}}</h1><p>{{euro(helm.price)}} inkl. MwSt.</p><p id="ku">Kopfumfang in cm</p><SelectButton v-model="s.umfang" aria-labelledby="ku" :options="helm.options.umfang" :optionDisabled="o=>helm.soldOut.includes(o)"/><p><PButton label="In den Einkaufswagen" :disabled="!s.umfang" :loading="s.laedt" @click="hinein"/></p></div></div>
    <div v-else class="grid"><Card v-for="h in s.helme"><template #content><a :href="'/helm/'+h.id"><img src="/assets/photo.svg" alt="" width="220">{{h.name}}</a><p>{{euro(h.price)}}</p></template></Card></div></main>
    <Drawer v-model:visible="s.offen" header="Dein Einkaufswagen" position="right"><p v-for="z in s.wagen.lines">{{z.quantity}} × {{z.name}}, {{z.variant}}</p><PButton v-if="s.wagen.count" label="Weiter zur Kasse" @click="zurKasse"/></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
