import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import Vant from "vant";
import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";

const store = reactive({ cart: { count: 0, lines: [] }, open: false });
get("/h5/cart").then((cart) => {
  store.cart = cart;
});

const Catalog = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/h5/products");
  },
  template: `<h1>台中鳳梨酥</h1><div class="grid"><article v-for="product in products" :key="product.id"><router-link :to="'/p/' + product.id"><img src="/assets/photo.svg" alt="" width="200" height="200"><h3>{{ product.name }}</h3>{{ price(product.price) }}</router-link></article></div>`,
};
const Product = {
  data: () => ({ product: null, choice: null, quantity: 1, sheet: false }),
  async created() {
    this.product = await get(`/h5/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      store.cart = await post("/h5/cart/items", { id: this.product.id, box: this.choice, quantity: this.quantity });
      router.push("/cart");
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" :alt="product.name" width="320" height="320"><div style="width:320px"><h1>{{ product.name }}</h1><p>{{ price(product.price) }}</p><van-cell title="選擇規格" is-link :value="choice" @click="sheet = true" /><van-action-bar><van-action-bar-icon icon="cart-o" text="購物車" to="/cart" /><van-action-bar-button type="danger" text="加入購物車" @click="sheet = true" /></van-action-bar><van-action-sheet v-model:show="sheet" title="選擇規格"><div style="padding:24px"><van-radio-group v-model="choice" direction="horizontal"><van-radio v-for="value in product.options.box" :name="value">{{ value }}</van-radio></van-radio-group><p><van-stepper v-model="quantity" /></p><van-button block round type="danger" :disabled="!choice" @click="add">確定</van-button></div></van-action-sheet></div></div>`,
};
const Cart = {
  template: `<p v-if="!store.cart.count">購物車是空的</p><div v-else><p v-for="line in store.cart.lines">{{ line.name }} {{ line.variant }} × {{ line.quantity }} <b>{{ price(line.price * line.quantity) }}</b></p><van-submit-bar :price="store.cart.total * 100" currency="NT$" label="合計：" button-text="去結帳" @submit="$router.push('/checkout')" /></div>`,
};
const Checkout = {
  data: () => ({
    cart: null,
    order: null,
    fields: { email: "電子信箱", name: "收件人", address: "地址", phone: "手機" },
  }),
  async created() {
    store.open = false;
    this.cart = await get("/h5/checkout");
  },
  methods: {
    async submit() {
      this.order = await post("/h5/orders");
    },
  },
  template: `<h1 v-if="order">✓ #{{ order.number }}</h1><form v-else-if="cart?.count" @submit.prevent="submit"><h1>收件資料</h1><p v-for="(label, name) in fields"><label>{{ label }} <input :name="name" required style="border:1px solid #999"></label></p><p>{{ price(cart.total) }}</p><button>送出訂單</button></form>`,
};

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: "/", component: Catalog },
    { path: "/p/:id", component: Product },
    { path: "/cart", component: Cart },
    { path: "/checkout", component: Checkout },
  ],
});
const app = createApp({
  components: { Cart },
  template: `<header><router-link to="/">台中鳳梨酥</router-link><router-link to="/cart">購物車 {{ store.cart.count }}</router-link></header><main><router-view /></main>`,
});
Object.assign(app.config.globalProperties, {
  store,
  price: new Intl.NumberFormat("zh-TW", { style: "currency", currency: "TWD" }).format,
});
app.use(router).use(Vant).mount("#app");
