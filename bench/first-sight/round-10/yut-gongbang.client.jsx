import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ko-KR", { style: "currency", currency: "KRW" }).format;
const FIELDS = { email: "E-mail", name: "받는 사람", street: "주소", postcode: "우편번호", phone: "휴대전화" };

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
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>총 상품금액: {{price(d.total)}}</p>`;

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
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><button id="add" @click="add().then(()=>$router.push('/basket'))">장바구니 담기</button></div></div>`,
    ),
  },
  {
    path: "/basket",
    component: view(
      () => "/api/cart",
      `<h1>장바구니</h1><div v-if="d.count">${LINES}<router-link id="next" to="/order/sheet">전체상품주문</router-link></div><p v-else>장바구니가 비어 있습니다</p>`,
    ),
  },
  {
    path: "/order/address",
    component: view(
      () => "/api/checkout",
      `<form v-if="d.count" @submit.prevent="post('/api/orders',$event.target).then(()=>$router.push('/thanks'))"><h1>배송 정보</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>결제하기</button></form><p v-else>장바구니가 비어 있습니다</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>전통놀이 공방</b></router-link><router-link id="cart-link" to="/basket">장바구니</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
