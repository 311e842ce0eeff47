import {
  ElButton,
  ElCard,
  ElDialog,
  ElInput,
  ElMessage,
  ElMessageBox,
  ElRadioButton,
  ElRadioGroup,
} from "element-plus";
import { createApp, reactive } from "vue";
import { get, post } from "../kit/browser.js";

const yol = location.pathname.slice(1);
const s = reactive({ urunler: [], sepet: null, boy: "", kupon: yol === "", form: {} });
get("/srv/urunler").then((urunler) => Object.assign(s, { urunler, urun: urunler.find((u) => u.id === yol) }));
get(yol === "odeme" ? "/srv/siparis/adres" : "/srv/sepet").then((sepet) => Object.assign(s, { sepet }));
async function ekle() {
  if (!s.boy) return ElMessage.warning("Lütfen boy seçiniz");
  s.sepet = await post("/srv/sepet/ekle", { id: yol, boy: s.boy });
  ElMessageBox.confirm("Ürün sepetinize eklendi.", {
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  }).then(
    () => location.assign("/sepet"),
    () => {},
  );
}
createApp({
  components: { ElButton, ElCard, ElDialog, ElInput, ElRadioButton, ElRadioGroup },
  setup: () => ({ s, yol, ekle }),
  template: `<header><a href="/">Antep Sedef</a><a href="/sepet">Sepetim ({{s.sepet?.count}})</a></header><main>
<template v-if="yol==='sepet'"><h1>Sepetim</h1><p v-for="l in s.sepet?.lines">{{l.name}} – {{l.quantity}} adet – {{l.price}} TL</p><el-button v-if="s.sepet?.count" tag="a" href="/odeme" type="success">Alışverişi Tamamla</el-button><p v-else>Sepetiniz boş</p></template>
<form v-else-if="yol==='odeme'&&s.sepet?.count" method="post" action="/srv/siparis/onay"><h1>Teslimat Bilgileri</h1><el-input v-model="s.form.ad" name="ad" placeholder="Ad Soyad"/><el-input v-model="s.form.tel" name="telefon" placeholder="Cep Telefonu"/><el-input v-model="s.form.adres" name="adres" placeholder="Adres"/><el-button native-type="submit">Siparişi Onayla</el-button></form>
<div v-else-if="s.urun"><img src="/assets/photo.svg" :alt="s.urun.name" width="340"><h1>{{s.urun.name}}</h1><p>{{s.urun.price}},00 TL</p><el-radio-group v-model="s.boy" aria-label="Boy"><el-radio-button v-for="b in s.urun.options.boy" :value="b">{{b}}</el-radio-button></el-radio-group><p><el-button type="primary" @click="ekle">Sepete Ekle</el-button></p></div>
<div v-else-if="!yol" class="grid"><el-card v-for="u in s.urunler"><a :href="'/'+u.id"><img src="/assets/photo.svg" alt="" width="220">{{u.name}}</a><p>{{u.price}},00 TL</p></el-card></div></main><el-dialog v-model="s.kupon" title="İlk siparişe %10 indirim">Kupon kodunuz: SEDEF10</el-dialog>`,
}).mount("#app");
