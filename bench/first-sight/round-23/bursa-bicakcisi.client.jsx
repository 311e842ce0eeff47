import "element-plus/dist/index.css";
import ElementPlus, { ElMessage } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ urunler: [], sepet: { lines: [] }, sap: "", acik: false, giris: false, odeme: false }),
  computed: {
    urun() {
      return this.urunler.find((u) => location.pathname === `/${u.id}`);
    },
  },
  async created() {
    [this.urunler, this.sepet] = await Promise.all([get("/srv/urunler"), get("/srv/sepet")]);
  },
  methods: {
    async ekle() {
      if (!this.sap) return ElMessage.warning("Lütfen sap seçiniz");
      this.sepet = await post("/srv/sepet/ekle", { id: this.urun.id, sap: this.sap });
      this.acik = true;
    },
    async misafir() {
      await get("/srv/odeme");
      Object.assign(this, { acik: false, giris: false, odeme: true });
    },
    onayla: () => post("/srv/siparis"),
  },
  template: `<header><a href="/">Bursa Bıçakçısı</a><el-badge :value="sepet.count"><el-button @click="acik = true">Sepetim</el-button></el-badge></header>
<main v-if="odeme"><h1>Adres Bilgileri</h1><el-form label-position="top"><el-form-item label="Ad Soyad"><el-input name="ad" /></el-form-item><el-form-item label="İlçe"><el-input name="ilce" /></el-form-item><el-form-item label="Cep Telefonu"><el-input name="tel" /></el-form-item><el-button @click="onayla">Siparişi Onayla</el-button></el-form></main>
<main v-else-if="urun" class="grid"><img src="/assets/photo.svg" width="420" :alt="urun.name"><div><h1>{{ urun.name }}</h1><p>{{ urun.price }},00 TL</p><el-select v-model="sap" placeholder="Sap seçiniz"><el-option v-for="s in urun.options.sap" :value="s" :label="s" /></el-select><p><el-button type="primary" @click="ekle">Sepete Ekle</el-button></p></div></main>
<main v-else class="grid"><el-card v-for="u in urunler"><a :href="'/' + u.id"><img src="/assets/photo.svg" width="220" alt="">{{ u.name }}</a><p>{{ u.price }},00 TL</p></el-card></main>
<el-drawer v-model="acik" title="Sepetim"><p v-for="l in sepet.lines">{{ l.name }} · {{ l.quantity }} adet</p><el-button type="success" :disabled="!sepet.count" @click="giris = true">Alışverişi Tamamla</el-button></el-drawer>
<el-dialog v-model="giris" title="Üye Girişi" width="400"><el-input placeholder="Kullanıcı adı" /><el-input type="password" placeholder="Şifre" /><p><el-button type="primary">Giriş Yap</el-button><el-button link @click="misafir">Üye olmadan devam et</el-button></p></el-dialog>`,
})
  .use(ElementPlus)
  .mount("#app");
