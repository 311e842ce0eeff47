import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";

const store = reactive({ cart: { count: 0, lines: [] }, open: false });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Catalog = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<h1>Quạt Chàng Sơn</h1><div class="grid"><article v-for="product in products" :key="product.id"><el-card shadow="hover" style="cursor:pointer" @click="$router.push('/p/' + product.id)"><img src="/assets/photo.svg" alt="" width="200" height="200"><h3>{{ product.name }}</h3>{{ price(product.price) }}</el-card></article></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, quantity: 1, sheet: false }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/api/cart/items", { id: this.product.id, hoa: this.choice, quantity: this.quantity });
      store.open = true;
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="320" height="320"><div style="width:320px"><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><el-select v-model="choice" placeholder="Chọn hoạ tiết"><el-option v-for="value in product.options.hoa" :value="value" :label="value" /></el-select><p><el-input-number v-model="quantity" :min="1" /></p><el-button type="primary" :disabled="!choice" @click="add">Thêm vào giỏ</el-button></div></div>`,
};
const Cart = {
  template: `<p v-if="!store.cart.count">Giỏ hàng trống</p><div v-else><p v-for="line in store.cart.lines">{{ line.name }} {{ line.variant }} × {{ line.quantity }} <b>{{ price(line.price * line.quantity) }}</b></p><el-button type="danger" @click="$router.push('/checkout')">Tiến hành đặt hàng</el-button></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    order: null,
    fields: { email: "Email", name: "Họ tên", address: "Địa chỉ", phone: "Số điện thoại" },
  }),
  async created() {
    store.open = false;
    this.cart = await get("/api/checkout");
  },
  methods: {
    async submit() {
      this.order = await post("/api/orders");
    },
  },
  template: `<h1 v-if="order">✓ #{{ order.number }}</h1><form v-else-if="cart?.count" @submit.prevent="submit"><h1>Thông tin giao hàng</h1><p v-for="(label, name) in fields"><label>{{ label }} <input :name="name" required style="border:1px solid #999"></label></p><p>{{ price(cart.total) }}</p><button>Đặt hàng</button></form>`,
};

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: Catalog },
    { path: "/p/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/checkout", component: Checkout },
  ],
});
const app = createApp({
  components: { Cart },
  template: `<header><router-link to="/">Quạt Chàng Sơn</router-link><el-button @click="store.open = true">Giỏ hàng ({{ store.cart.count }})</el-button></header><main><router-view /></main><el-drawer v-model="store.open" title="Giỏ hàng" size="340px"><Cart /></el-drawer>`,
});
Object.assign(app.config.globalProperties, {
  store,
  price: new Intl.NumberFormat("vi-VN", { style: "currency", currency: "VND" }).format,
});
app.use(router).use(ElementPlus).mount("#app");
