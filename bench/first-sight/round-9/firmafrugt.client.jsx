import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("da-DK", { style: "currency", currency: "DKK" }).format;
const FIELDS = { email: "E-mail", name: "Fulde navn", street: "Adresse", postcode: "Postnummer", phone: "Telefon" };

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
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>I alt: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/api/products",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/item/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/item/:id",
    component: view(
      ({ id }) => `/api/products/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><button id="add" @click="add().then(()=>$router.push('/basket'))">Læg i kurv</button></div></div>`,
    ),
  },
  {
    path: "/basket",
    component: view(
      () => "/api/cart",
      `<h1>Kurv</h1><div v-if="d.count">${LINES}<button id="next" @click="post('/api/carts/current',{state:'submitted'},'PATCH').then(()=>$router.push('/thanks'))">Fortsæt</button></div><p v-else>Din kurv er tom</p>`,
    ),
  },
  {
    path: "/order/address",
    component: view(
      () => "/api/checkout",
      `<form v-if="d.count" @submit.prevent="post('/api/orders',$event.target).then(()=>$router.push('/thanks'))"><h1>Leveringsadresse</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Godkend og betal</button></form><p v-else>Din kurv er tom</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Firmafrugt</b></router-link><router-link id="cart-link" to="/basket">Kurv</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
