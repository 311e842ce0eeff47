import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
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
      return post("/api/cart/items", { id: this.d.id, quantity: 1 });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Totale: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/api/products",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/p/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/p/:id",
    component: view(
      ({ id }) => `/api/products/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><button id="add" @click="add().then(()=>$router.push('/cart'))">Aggiungi al carrello</button></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/api/cart",
      `<h1>Carrello</h1><div v-if="d.count">${LINES}<p>Saldo: 4.200 punti</p><button id="next" @click="post('/api/wallet/redeem',{source:'cart'}).then(()=>$router.push('/thanks'))">Prosegui</button></div><p v-else>Il carrello è vuoto</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/api/checkout",
      `<form v-if="d.count" @submit.prevent="post('/api/orders',$event.target).then(()=>$router.push('/thanks'))"><h1>Indirizzo di spedizione</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Effettua ordine</button></form><p v-else>Il carrello è vuoto</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Club Premi</b></router-link><router-link id="cart-link" to="/cart">Carrello</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
