import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import Select from "primevue/select";
import { createApp, ref } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Drawer, InputText, PSelect: Select },
  setup() {
    const [urunler, sepet, acik, adim] = [ref([]), ref({}), ref(false), ref("vitrin")];
    get("/srv/urunler").then((veri) => {
      urunler.value = veri;
    });
    get("/srv/sepet").then((veri) => {
      sepet.value = veri;
    });
    async function ekle(urun) {
      urun.eksik = !urun.boy;
      if (urun.eksik) return;
      sepet.value = await post("/srv/sepet/ekle", { id: urun.id, boy: urun.boy });
      acik.value = true;
    }
    async function misafir() {
      await get("/srv/odeme");
      adim.value = "adres";
    }
    return { urunler, sepet, acik, adim, ekle, misafir, onayla: () => post("/srv/siparis") };
  },
  template: `<header><h1>Görece Boncuk</h1><PButton text label="Sepetim" :badge="String(sepet.count||0)" @click="acik=true"/></header>
<main v-if="adim=='vitrin'" class="grid"><article v-for="u in urunler"><img src="/assets/photo.svg" width="280" :alt="u.name"><h2>{{u.name}}</h2><p>{{u.price}},00 TL</p><PSelect v-model="u.boy" :options="u.options.boy" placeholder="Boy seçiniz" :invalid="u.eksik"/> <PButton label="Sepete Ekle" @click="ekle(u)"/><p v-if="u.eksik" role="alert">Lütfen boy seçiniz</p></article></main>
<main v-else-if="adim=='uyelik'"><h2>Nasıl devam etmek istersiniz?</h2><PButton outlined label="Üye olmadan devam et" @click="misafir"/></main>
<main v-else><h2>Teslimat Bilgileri</h2><p v-for="(ad,id) in {ad:'Ad Soyad',telefon:'Cep Telefonu',adres:'Adres'}"><label :for="id">{{ad}}</label> <InputText :id="id"/></p><PButton label="Siparişi Onayla" @click="onayla"/></main>
<Drawer v-model:visible="acik" header="Sepetim" position="right"><p v-for="l in sepet.lines">{{l.name}} ({{l.quantity}} adet)</p><PButton v-if="sepet.count" label="Alışverişi Tamamla" @click="acik=false;adim='uyelik'"/></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
