import "element-plus/dist/index.css";
import ElementPlus, { ElMessageBox } from "element-plus";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/v2/goods",
  cart: "/api/v2/cart",
  add: "/api/v2/cart/items",
  checkout: "/api/v2/order-sheets",
  order: "/api/v2/payments",
};
const T = {
  total: "총 상품금액",
  add: "장바구니 담기",
  details: "배송 정보",
  order: "결제하기",
  choose: "필수 옵션을 선택해 주세요",
};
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
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><el-form-item :label="label"><el-input v-model="form[name]" :name="name" /></el-form-item></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><el-button native-type="submit">${T.order}</el-button></form>`,
};
const List = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get(API.catalog);
  },
  template: `<div class="grid"><el-card v-for="p in all"><router-link :to="'/goods/' + p.id"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200">{{ p.name }}</router-link><p>{{ price(p.price) }}</p></el-card></div>`,
};
const Product = {
  data: () => ({ p: null, pojang: "" }),
  async created() {
    this.p = await get(`${API.catalog}/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      if (!this.pojang) return ElMessageBox.alert(T.choose);
      await post(API.add, { id: this.p.id, pojang: this.pojang });
      ElMessageBox.confirm("상품을 담았습니다. 장바구니로 이동할까요?", {
        confirmButtonText: "확인",
        cancelButtonText: "계속 쇼핑",
      }).then(
        () => this.$router.push("/cart"),
        () => {},
      );
    },
  },
  template: `<div v-if="p"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h1>{{ p.name }}</h1><p>{{ price(p.price) }}</p><el-radio-group v-model="pojang"><el-radio v-for="v in p.options.pojang" :value="v">{{ v }}</el-radio></el-radio-group><p><el-button type="primary" @click="add">${T.add}</el-button></p></div>`,
};
const Cart = {
  data: () => ({ cart: null }),
  async created() {
    this.cart = await get(API.cart);
  },
  template: `<h1>장바구니</h1><div v-if="cart?.count"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><el-button type="primary" @click="$router.push('/order')">구매하기</el-button></div>`,
};
const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: List },
    { path: "/goods/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/order", component: Checkout },
  ],
});

const app = createApp({
  template: `<header><router-link to="/">담양 한과</router-link><router-link to="/cart">장바구니</router-link></header><main><router-view /></main>`,
})
  .use(router)
  .use(ElementPlus);
app.config.globalProperties.price = price;
app.mount("#app");
