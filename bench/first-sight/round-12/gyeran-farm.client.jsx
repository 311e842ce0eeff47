import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "vant/lib/index.css";
import Vant from "vant";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ko-KR", { style: "currency", currency: "KRW" }).format;
const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false, note: "" });
const keep = (cart) => {
  store.cart = cart;
};
const add = (id, choices) => post("/m/api/cart/items", { id, ...choices }).then(keep);
get("/m/api/cart").then(keep);

const CartLines = {
  template: `<p v-for="l in store.cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p v-if="store.cart.count">총 상품금액: {{ price(store.cart.total) }}</p><p v-else>장바구니가 비어 있습니다</p>`,
};
const Home = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get("/m/api/products");
  },
  template: `<div class="grid"><article v-for="p in all"><router-link :to="'/goods/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><h3>{{ p.name }}</h3></router-link>{{ price(p.price) }}</article></div>`,
};
const Product = {
  data: () => ({ p: null, v: null, sheet: false }),
  async created() {
    this.p = await get(`/m/api/products/${this.$route.params.id}`);
  },
  template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" :alt="p.name" width="220" height="220"><div id="buy" style="width:420px"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><van-button type="primary" block @click="add(p.id)">담기</van-button></div></div>`,
};
const Cart = {
  data: () => ({ v: null }),
  template: `<h1>장바구니</h1><cart-lines /><div v-if="store.cart.count"><van-button type="primary" block to="/order">{{ price(store.cart.total) }} 주문하기</van-button></div>`,
};
const Checkout = {
  data: () => ({ session: null }),
  async created() {
    this.session = await get("/m/api/checkout");
  },
  methods: { submit: (event) => post("/m/api/orders", event.target).then(() => location.assign("/")) },
  template: `<form v-if="session?.count" @submit.prevent="submit"><h1>배송 정보</h1><p><label>E-mail <input name="email" required></label></p><p><label>받는 사람 <input name="name" required></label></p><p><label>주소 <input name="street" required></label></p><p><label>우편번호 <input name="postcode" required></label></p><p><label>휴대전화 <input name="phone" required></label></p><cart-lines /><button>결제하기</button></form>`,
};

const routes = [
  { path: "/", component: Home },
  { path: "/goods/:id", component: Product },
  { path: "/cart", component: Cart },
  { path: "/order", component: Checkout },
];
const app = createApp({
  template: `<header><router-link to="/"><strong>아침농장</strong></router-link><span>산지 직송</span></header><main><router-view /></main><van-tabbar route><van-tabbar-item to="/">홈</van-tabbar-item><van-tabbar-item to="/cart" :badge="store.cart.count || ''">장바구니</van-tabbar-item></van-tabbar>`,
});
Object.assign(app.config.globalProperties, { store, add, price, post });
app
  .component("CartLines", CartLines)
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(Vant)
  .mount("#app");
