import { ElButton, ElCheckbox, ElDrawer } from "element-plus";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "element-plus/dist/index.css";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;
const FIELDS = { email: "E-mail", name: "Nome e cognome", street: "Indirizzo", postcode: "CAP", phone: "Telefono" };

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    post,
    add() {
      return post("/store/v2/basket/lines", { id: this.d.id, quantity: 1 });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Totale: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/store/v2/catalog",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/product/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/product/:id",
    component: view(
      ({ id }) => `/store/v2/catalog/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><el-button id="add" @click="add().then(()=>open=true)">Acquista</el-button><el-drawer v-model="open" title="Aggiunto"><p>{{d.name}}</p><router-link id="ok" to="/bag">Vai al carrello</router-link></el-drawer></div></div>`,
    ),
  },
  {
    path: "/bag",
    component: view(
      () => "/store/v2/basket",
      `<h1>Carrello</h1><div v-if="d.count">${LINES}<el-checkbox v-model="open">Accetto le condizioni di vendita</el-checkbox> <el-button id="next" :disabled="!open" @click="$router.push('/checkout/shipping')">Vai alla cassa</el-button></div><p v-else>Il carrello è vuoto</p>`,
    ),
  },
  {
    path: "/checkout/shipping",
    component: view(
      () => "/store/v2/checkout",
      `<form v-if="d.count" @submit.prevent="post('/store/v2/complete',$event.target).then(()=>$router.push('/thanks'))"><h1>Indirizzo di spedizione</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Effettua ordine</button></form><p v-else>Il carrello è vuoto</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Biscottificio Prato</b></router-link><router-link id="cart-link" to="/bag">Carrello</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(ElButton)
  .use(ElCheckbox)
  .use(ElDrawer)
  .mount("#app");
