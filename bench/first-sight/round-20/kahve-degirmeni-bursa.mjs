// Vuetify: a dialog for each product, a chip group, and the cart in a navigation drawer.
import { catalog, jsonApi, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".v-main .v-card", ".v-chip", "text=Sepete Ekle", "text=Alışverişi Tamamla", see("[name=adres]")],
  products: catalog(
    { pirinc: ["Pirinç El Değirmeni", 1450], ceviz: ["Ceviz Kutulu Değirmen", 1890] },
    { options: { boy: ["Küçük", "Büyük"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/srv/urunler",
      cart: "/srv/sepet",
      add: "/srv/sepet/ekle",
      checkout: "/srv/odeme",
      order: "/srv/siparis",
    }),
    "GET /": () =>
      page({
        title: "Bursa Değirmencisi",
        lang: "tr",
        head:
          stylesheet("vuetify/dist/vuetify.min.css") +
          script("vue/dist/vue.global.prod.js") +
          script("vuetify/dist/vuetify.min.js"),
        body: `<div id="app"><v-app><v-app-bar title="Bursa Değirmencisi"><v-btn @click="drawer=true">Sepetim ({{cart.count}})</v-btn></v-app-bar><v-navigation-drawer v-model="drawer" temporary location="right" width="360"><v-list><v-list-item v-for="l in cart.lines" :title="l.name" :subtitle="l.quantity+' adet, '+l.price+' TL'"></v-list-item></v-list><v-btn v-if="cart.count" block color="brown" @click="pay">Alışverişi Tamamla</v-btn><p v-else>Sepetiniz boş</p></v-navigation-drawer><v-main><v-container><v-form v-if="paying" @submit.prevent="order"><h1>Teslimat Bilgileri</h1><v-text-field name="eposta" label="E-posta"></v-text-field><v-text-field name="ad" label="Ad Soyad"></v-text-field><v-text-field name="adres" label="Adres"></v-text-field><v-btn type="submit">Siparişi Onayla</v-btn></v-form><v-row v-else><v-col cols="3" v-for="p in list"><v-card @click="item=p"><v-img src="/assets/photo.svg" height="220"></v-img><v-card-title>{{p.name}}</v-card-title><v-card-text>{{p.price}},00 TL</v-card-text></v-card></v-col></v-row></v-container></v-main><v-dialog :model-value="!!item" @update:model-value="item=null" width="480"><v-card v-if="item" class="pa-6"><h2>{{item.name}}</h2><p>{{item.price}},00 TL</p>Boy seçiniz<v-chip-group v-model="boy" color="brown"><v-chip v-for="b in item.options.boy" :value="b">{{b}}</v-chip></v-chip-group><v-btn color="brown" :disabled="!boy" @click="add">Sepete Ekle</v-btn></v-card></v-dialog></v-app></div><script>const srv=async(p,b)=>(await fetch('/srv/'+p,b&&{method:'POST',body:JSON.stringify(b)})).json();Vue.createApp({data:()=>({list:[],cart:{count:0},item:null,boy:null,drawer:false,paying:false}),async mounted(){[this.list,this.cart]=await Promise.all([srv('urunler'),srv('sepet')])},methods:{async add(){this.cart=await srv('sepet/ekle',{id:this.item.id,boy:this.boy});this.item=null;this.drawer=true},async pay(){await srv('odeme');this.drawer=false;this.paying=true},order:()=>srv('siparis',{})}}).use(Vuetify.createVuetify()).mount('#app')</script>`,
      }),
  }),
};
