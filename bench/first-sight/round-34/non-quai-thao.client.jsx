import Vant, { showToast } from "vant";
import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";

const store = reactive({ cart: { lines: [], count: 0, total: 0 } });
get("/api/cart").then((cart) => {
  store.cart = cart;
});

const Home = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/api/products");
  },
  template: `<router-link v-for="p in products" :to="'/item/'+p.id"><van-card :title="p.name" :price="p.price" currency="₫" thumb="/assets/photo.svg"/></router-link>`,
};
const Product = {
  data: () => ({ product: null, choice: "", sheet: false }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      if (!this.choice) return showToast("Vui lòng chọn kích cỡ");
      store.cart = await post("/api/cart/lines", { id: this.product.id, choice: this.choice });
      this.sheet = false;
      showToast("Đã thêm vào giỏ");
    },
  },
  template: `<div v-if="product"><img src="/assets/photo.svg" alt="" width="240"/><h1>{{product.name}}</h1><p>{{product.price.toLocaleString('vi')}}₫</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Giỏ hàng" to="/cart"/><van-action-bar-button type="danger" text="Thêm vào giỏ" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="Chọn kích cỡ"><van-radio-group v-model="choice" direction="horizontal" style="padding:24px"><van-radio v-for="v in product.options.choice" :name="v">{{v}}</van-radio></van-radio-group><van-button block type="danger" @click="add">Xác nhận</van-button></van-action-sheet></div>`,
};
const Cart = {
  setup: () => ({ store }),
  template: `<h1>Giỏ hàng</h1><p v-for="line in store.cart.lines">{{line.name}} {{line.variant}} × {{line.quantity}}</p><van-submit-bar :price="store.cart.total*100" :decimal-length="0" currency="₫" label="Tổng:" button-text="Mua hàng" :disabled="!store.cart.count" @submit="$router.push('/checkout')"/>`,
};
const Checkout = {
  data: () => ({ cart: null, form: {} }),
  async created() {
    this.cart = await get("/api/checkout");
  },
  methods: {
    order() {
      post("/api/orders", this.form);
    },
  },
  template: `<van-form v-if="cart?.count" @submit="order"><h1>Địa chỉ nhận hàng</h1><van-field label="Họ tên" v-model="form.name"/><van-field label="Điện thoại" type="tel" v-model="form.phone"/><van-field label="Email" name="email" v-model="form.email"/><van-field label="Địa chỉ" v-model="form.address"/><van-button native-type="submit">Đặt hàng</van-button></van-form>`,
};

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: "/", component: Home },
    { path: "/item/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/checkout", component: Checkout },
  ],
});
createApp({
  setup: () => ({ store }),
  template: `<header><router-link to="/">Nón Làng Chuông</router-link><router-link to="/cart">Giỏ ({{store.cart.count}})</router-link></header><main><router-view/></main>`,
})
  .use(router)
  .use(Vant)
  .mount("#app");
