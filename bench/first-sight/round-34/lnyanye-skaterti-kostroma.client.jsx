import ElementPlus, { ElMessage, ElMessageBox } from "element-plus";
import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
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
  template: `<h1>Каталог</h1><div class="grid"><el-card v-for="p in products" shadow="hover" style="cursor:pointer" @click="$router.push('/item/'+p.id)"><img src="/assets/photo.svg" alt="" width="240"/><h3>{{p.name}}</h3><b>{{p.price}} ₽</b></el-card></div>`,
};
const Product = {
  data: () => ({ product: null, choice: "" }),
  async created() {
    this.product = await get(`/api/products/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      if (!this.choice) return ElMessage.warning("Выберите размер");
      store.cart = await post("/api/cart/lines", { id: this.product.id, choice: this.choice });
      ElMessageBox.confirm("Товар добавлен", {
        confirmButtonText: "Перейти в корзину",
        cancelButtonText: "Продолжить покупки",
      }).then(
        () => router.push("/cart"),
        () => {},
      );
    },
  },
  template: `<div v-if="product" class="grid"><img src="/assets/photo.svg" alt="" width="240"/><div><h1>{{product.name}}</h1><p>{{product.price}} ₽</p><el-select v-model="choice" placeholder="Выберите размер"><el-option v-for="v in product.options.choice" :value="v" :label="v"/></el-select><p><el-button type="primary" @click="add">В корзину</el-button></p></div></div>`,
};
const Cart = {
  setup: () => ({ store }),
  template: `<h1>Корзина</h1><p v-for="line in store.cart.lines">{{line.name}} {{line.variant}} × {{line.quantity}}</p><el-button v-if="store.cart.count" type="success" @click="$router.push('/checkout')">Оформить заказ</el-button>`,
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
  template: `<el-form v-if="cart?.count" label-position="top" @submit.prevent="order"><h1>Покупатель</h1><el-form-item label="ФИО"><el-input v-model="form.name"/></el-form-item><el-form-item label="Телефон"><el-input v-model="form.phone"/></el-form-item><el-form-item label="E-mail"><el-input name="email" v-model="form.email"/></el-form-item><el-button native-type="submit">Подтвердить заказ</el-button></el-form>`,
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
  template: `<header><router-link to="/">Костромской лён</router-link><router-link to="/cart">Корзина ({{store.cart.count}})</router-link></header><main><router-view/></main>`,
})
  .use(router)
  .use(ElementPlus)
  .mount("#app");
