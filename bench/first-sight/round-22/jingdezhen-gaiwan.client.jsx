import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const Home = {
  data: () => ({ goods: [] }),
  async created() {
    this.goods = await get("/wx/goods");
  },
  template: `<van-card v-for="g in goods" :title="g.name" :price="g.price" thumb="/assets/photo.svg" style="cursor:pointer" @click="$router.push('/goods/'+g.id)"/>`,
};
const Goods = {
  data: () => ({ g: null, sheet: false, spec: "", count: "" }),
  async created() {
    this.g = await get(`/wx/goods/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      if (!this.spec) return showToast("请选择容量");
      this.count = (await post("/wx/cart/add", { id: this.g.id, spec: this.spec })).count;
      this.sheet = false;
      showToast("已加入");
    },
  },
  template: `<div v-if="g"><img src="/assets/photo.svg" width="360" :alt="g.name"><h1>{{g.name}}</h1><van-cell :title="'¥'+g.price" value="包邮"/><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="count" to="/cart"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="选择容量"><van-radio-group v-model="spec" direction="horizontal" style="padding:24px"><van-radio v-for="s in g.options.spec" :name="s">{{s}}</van-radio></van-radio-group><van-button block type="danger" @click="add">确定</van-button></van-action-sheet></div>`,
};
const Cart = {
  data: () => ({ cart: { lines: [], count: 0, total: 0 } }),
  async created() {
    this.cart = await get("/wx/cart/index");
  },
  template: `<van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-submit-bar v-if="cart.count" :price="cart.total*100" button-text="去结算" @submit="$router.push('/order/confirm')"/><p v-else>购物车是空的</p>`,
};
const Confirm = {
  data: () => ({ cart: {}, form: {} }),
  async created() {
    this.cart = await get("/wx/cart/checkout");
  },
  methods: { submit: (values) => post("/wx/order/submit", values) },
  template: `<van-form v-if="cart.count" @submit="submit"><h2>确认订单</h2><van-field v-model="form.name" name="name" label="收货人"/><van-field v-model="form.mobile" name="mobile" type="tel" label="手机号"/><van-field v-model="form.address" name="address" label="详细地址"/><van-button block native-type="submit" type="danger">提交订单</van-button></van-form>`,
};
const routes = [
  { path: "/", component: Home },
  { path: "/goods/:id", component: Goods },
  { path: "/cart", component: Cart },
  { path: "/order/confirm", component: Confirm },
];
createApp({
  template: `<van-nav-bar title="景德镇盖碗铺" left-text="首页" @click-left="$router.push('/')"/><router-view/>`,
})
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
