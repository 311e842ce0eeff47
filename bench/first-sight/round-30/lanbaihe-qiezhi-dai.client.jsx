import ElementPlus from "element-plus";
import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";

const store = reactive({ cart: { lines: [], count: 0, total: 0 }, open: false });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<div class="grid"><el-card class="tile" v-for="p in products" :key="p.id" style="cursor:pointer" @click="$router.push('/p/' + p.id)"><img src="/assets/photo.svg" alt="" width="220"><h3>{{ p.name }}</h3>{{ price(p.price) }}</el-card></div>`,
};
const Product = {
  data: () => ({ product: null, variant: null, sheet: false }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/cart/lines", { id: this.product.id, variant: this.variant });
      this.sheet = false;
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="340"><div><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><el-select v-model="variant" placeholder="請選擇花色" style="width:200px"><el-option v-for="v in product.options.variant" :key="v" :value="v" :label="v" /></el-select><p><el-button type="primary" :disabled="!variant" @click="add">加入購物車</el-button></p></div></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    form: {},
    labels: { name: "顧客名稱", email: "電子信箱", phone: "電話號碼", address: "地址" },
  }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    send() {
      post("/api/orders", this.form);
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="send"><h1>顧客資料</h1><div v-for="(label, name) in labels" :key="name"><el-form-item :label="label"><el-input v-model="form[name]" :name="name" /></el-form-item></div><p>{{ price(cart.total) }}</p><button>提交訂單</button></form>`,
};

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: Home },
    { path: "/p/:id", component: Product },
    { path: "/checkout", component: Checkout },
  ],
});
const app = createApp({
  data: () => ({ store }),
  methods: {
    checkout() {
      store.open = false;
      router.push("/checkout");
    },
  },
  template: `<div><header><router-link to="/">茄芷阿嬤</router-link><el-badge :value="store.cart.count"><el-button @click="store.open = true">購物車</el-button></el-badge></header><main><router-view /></main><el-drawer v-model="store.open" title="購物車" size="320px"><p v-for="line in store.cart.lines">{{ line.name }}, {{ line.variant }} × {{ line.quantity }}</p><p>{{ price(store.cart.total) }}</p><el-button type="danger" :disabled="!store.cart.count" @click="checkout">訂單結帳</el-button></el-drawer></div>`,
});
app.config.globalProperties.price = new Intl.NumberFormat("zh-TW", { style: "currency", currency: "TWD" }).format;
app.use(router).use(ElementPlus).mount("#app");
