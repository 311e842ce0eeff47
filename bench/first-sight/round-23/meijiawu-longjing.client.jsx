import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const loaded = (url) => ({
  data: () => ({ it: null }),
  async created() {
    this.it = await get(url(this.$route));
  },
});
const List = {
  mixins: [loaded(() => "/wx/goods")],
  template: `<van-card v-for="g in it" :title="g.name" :price="g.price" thumb="/assets/photo.svg" @click="$router.push('/goods/' + g.id)" />`,
};
const Goods = {
  mixins: [loaded((route) => `/wx/goods/${route.params.no}`)],
  data: () => ({ sheet: false, spec: "", count: "" }),
  methods: {
    async confirm() {
      if (!this.spec) return showToast("请选择规格");
      this.count = (await post("/wx/cart/add", { id: this.it.id, spec: this.spec })).count;
      this.sheet = false;
      showToast("已加入购物车");
    },
  },
  template: `<div v-if="it"><img src="/assets/photo.svg" width="375"><h1>{{ it.name }}</h1><p>¥{{ it.price }}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="count" to="/cart" /><van-action-bar-button type="warning" text="加入购物车" @click="sheet = true" /></van-action-bar><van-popup v-model:show="sheet" position="bottom" closeable style="padding:20px;box-sizing:border-box"><p>规格</p><van-button v-for="s in it.options.spec" :type="s === spec ? 'danger' : 'default'" plain @click="spec = s">{{ s }}</van-button><p><van-button block type="danger" @click="confirm">确定</van-button></p></van-popup></div>`,
};
const Cart = {
  mixins: [loaded(() => "/wx/cart/index")],
  template: `<div v-if="it && it.count"><van-card v-for="l in it.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price" /><van-submit-bar :price="it.total * 100" button-text="去结算" @submit="$router.push('/confirm')" /></div><van-empty v-else description="购物车还是空的" />`,
};
const Confirm = {
  mixins: [loaded(() => "/wx/cart/checkout")],
  methods: { order: () => post("/wx/order/submit") },
  template: `<div v-if="it && it.count"><h2>确认订单</h2><van-field name="receiver" label="收货人" /><van-field name="mobile" type="tel" label="手机号" /><van-field name="address" label="详细地址" /><van-submit-bar :price="it.total * 100" button-text="提交订单" @submit="order" /></div>`,
};
const routes = [
  { path: "/", component: List },
  { path: "/goods/:no", component: Goods },
  { path: "/cart", component: Cart },
  { path: "/confirm", component: Confirm },
];
createApp({ template: `<van-nav-bar title="梅家坞茶庄" /><router-view />` })
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
