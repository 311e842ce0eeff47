import Vant from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import "vant/lib/index.css";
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
      return post("/store/v2/basket/lines", { id: this.d.id, quantity: 1, color: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>총 상품금액: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/store/v2/catalog",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/p/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/p/:id",
    component: view(
      ({ id }) => `/store/v2/catalog/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><van-button id="add" type="danger" @click="open=true">장바구니 담기</van-button><van-action-sheet v-model:show="open" title="옵션 선택"><van-radio-group v-model="value" style="padding:24px"><van-radio v-for="v in d.options.color" :name="v">{{v}}</van-radio></van-radio-group><van-button id="ok" block :disabled="!value" @click="add().then(()=>$router.push('/cart'))">담기</van-button></van-action-sheet></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/store/v2/basket",
      `<h1>장바구니</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout">전체상품주문</router-link></div><p v-else>장바구니가 비어 있습니다</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/store/v2/checkout",
      `<form v-if="d.count" @submit.prevent="post('/store/v2/complete',$event.target).then(()=>$router.push('/thanks'))"><h1>배송 정보</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>결제하기</button></form><p v-else>장바구니가 비어 있습니다</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>한산모시</b></router-link><router-link id="cart-link" to="/cart">장바구니</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(Vant)
  .mount("#app");
