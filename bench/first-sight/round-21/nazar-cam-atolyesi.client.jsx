import ElementPlus, { ElMessage, ElMessageBox } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ yol: location.pathname, urunler: [], sepet: null, boy: "", uyelik: false, form: {} }),
  computed: {
    urun() {
      return this.urunler.find((u) => this.yol === `/${u.id}`);
    },
  },
  async created() {
    this.urunler = await get("/srv/urunler");
    this.sepet = await get(this.yol === "/odeme" ? "/srv/teslimat" : "/srv/sepet");
  },
  methods: {
    post,
    async ekle() {
      if (!this.boy) return ElMessage.warning("Lütfen boy seçiniz");
      this.sepet = await post("/srv/sepet/ekle", { id: this.urun.id, boy: this.boy });
      ElMessageBox.confirm("Ürün sepetinize eklendi.", {
        confirmButtonText: "Sepete Git",
        cancelButtonText: "Alışverişe Devam Et",
      }).then(
        () => location.assign("/sepet"),
        () => {},
      );
    },
  },
  template: `<header><a href="/">Nazarköy</a><el-badge :value="sepet?.count"><el-link href="/sepet">Sepetim</el-link></el-badge></header><main v-if="sepet"><template v-if="urun"><h1>{{urun.name}}</h1><img src="/assets/photo.svg" width="280" alt=""><p>{{urun.price}},00 TL</p><el-radio-group v-model="boy" aria-label="Boy"><el-radio-button v-for="b in urun.options.boy" :value="b">{{b}}</el-radio-button></el-radio-group><p><el-button type="primary" @click="ekle">Sepete Ekle</el-button></p></template><template v-else-if="yol=='/sepet'"><h1>Sepetim</h1><el-table :data="sepet.lines" empty-text="Sepetiniz boş"><el-table-column prop="name" label="Ürün"/><el-table-column prop="quantity" label="Adet"/><el-table-column prop="price" label="Fiyat (TL)"/></el-table><el-button type="primary" :disabled="!sepet.count" @click="uyelik=true">Sepeti Onayla</el-button><el-dialog v-model="uyelik" title="Üye Girişi"><el-input v-model="form.eposta" placeholder="E-posta"/><el-input v-model="form.sifre" type="password" placeholder="Şifre"/><el-button type="primary" @click="post('/srv/giris')">Giriş Yap</el-button><el-button tag="a" href="/odeme">Üye Olmadan Devam Et</el-button></el-dialog></template><el-form v-else-if="yol=='/odeme'&&sepet.count"><h1>Teslimat Bilgileri</h1><el-form-item v-for="(ad,k) in {ad:'Ad Soyad',telefon:'Cep Telefonu',adres:'Adres'}" :label="ad"><el-input v-model="form[k]" :name="k"/></el-form-item><el-button @click="post('/srv/siparis',form)">Siparişi Tamamla</el-button></el-form><div v-else class="grid"><el-card v-for="u in urunler"><a :href="'/'+u.id"><img src="/assets/photo.svg" width="200" alt="">{{u.name}}</a><p>{{u.price}},00 TL</p></el-card></div></main>`,
})
  .use(ElementPlus)
  .mount("#app");
