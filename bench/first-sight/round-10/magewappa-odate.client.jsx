import { NButton, NModal, NSelect } from "naive-ui";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ja-JP", { style: "currency", currency: "JPY" }).format;
const FIELDS = { email: "E-mail", name: "お名前", street: "住所", postcode: "郵便番号", phone: "電話番号" };

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    post,
    add() {
      return post("/api/cart/items", { id: this.d.id, quantity: 1, finish: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>合計: {{price(d.total)}}</p>`;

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
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><n-select v-model:value="value" placeholder="仕上げを選択" :options="d.options.finish.map(v=>({label:v,value:v}))"/><n-button id="add" type="primary" :disabled="!value" @click="add().then(()=>open=true)">カートに入れる</n-button><n-modal v-model:show="open" preset="card" title="カートに追加しました" style="width:420px"><n-button id="ok" @click="$router.push('/cart')">カートを見る</n-button></n-modal></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/api/cart",
      `<h1>カート</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout">ご購入手続きへ</router-link></div><p v-else>カートは空です</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/api/checkout",
      `<form v-if="d.count" @submit.prevent="post('/api/orders',$event.target).then(()=>$router.push('/thanks'))"><h1>お届け先</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>注文を確定する</button></form><p v-else>カートは空です</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>大館曲げわっぱ</b></router-link><router-link id="cart-link" to="/cart">カート</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .component("NSelect", NSelect)
  .component("NButton", NButton)
  .component("NModal", NModal)
  .mount("#app");
