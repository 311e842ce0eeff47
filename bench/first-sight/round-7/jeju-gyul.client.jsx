import "vant/lib/index.css";
import Vant from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/m/api/goods",
  cart: "/m/api/cart",
  add: "/m/api/cart/add",
  checkout: "/m/api/order/sheet",
  order: "/m/api/order",
};
const T = { total: "총 상품금액", details: "배송 정보", order: "결제하기" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "받는 사람",
  street: "주소",
  postcode: "우편번호",
  phone: "휴대전화",
});
const price = new Intl.NumberFormat("ko-KR", { style: "currency", currency: "KRW" }).format;

const Checkout = {
  data: () => ({ cart: null, form: {}, fields: FIELDS }),
  async created() {
    this.cart = await get(API.checkout);
  },
  methods: {
    submit() {
      post(API.order, this.form).then(() => location.assign("/"));
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><van-field v-model="form[name]" :name="name" :label="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><van-button native-type="submit" type="danger" block>${T.order}</van-button></form>`,
};
const List = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get(API.catalog);
  },
  template: `<van-card v-for="p in all" :title="p.name" :price="p.price" currency="₩" thumb="/assets/photo.svg" @click="$router.push('/goods/' + p.id)" />`,
};
const Product = {
  data: () => ({ p: null, count: undefined }),
  async created() {
    this.p = await get(`${API.catalog}/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      this.count = (await post(API.add, { id: this.p.id })).count;
    },
  },
  template: `<div v-if="p"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h1>{{ p.name }}</h1>{{ price(p.price) }}<van-action-bar><van-action-bar-icon icon="cart-o" text="장바구니" :badge="count" to="/cart" /><van-action-bar-button type="warning" text="담기" @click="add" /></van-action-bar></div>`,
};
const Cart = {
  data: () => ({ cart: null }),
  async created() {
    this.cart = await get(API.cart);
  },
  template: `<h1>장바구니</h1><div v-if="cart?.count"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><van-submit-bar button-text="주문하기" @submit="$router.push('/order')" /></div>`,
};
const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: "/", component: List },
    { path: "/goods/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/order", component: Checkout },
  ],
});

const app = createApp({ template: `<van-nav-bar title="제주 귤밭" /><router-view />` }).use(router).use(Vant);
app.config.globalProperties.price = price;
app.mount("#app");
