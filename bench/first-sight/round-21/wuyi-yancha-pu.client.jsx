import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const view = (url, template, methods) => ({
  data: () => ({ res: null, sheet: false, spec: "" }),
  async created() {
    this.res = await get(url(this.$route.params));
  },
  methods,
  template: `<div v-if="res">${template}</div>`,
});
const routes = [
  {
    path: "/",
    component: view(
      () => "/wx/goods",
      `<van-card v-for="g in res" :title="g.name" :price="g.price" thumb="/assets/photo.svg" style="cursor:pointer" @click="$router.push('/goods/'+g.id)"/>`,
    ),
  },
  {
    path: "/goods/:id",
    component: view(
      ({ id }) => `/wx/goods/${id}`,
      `<img src="/assets/photo.svg" width="320" alt=""><h1>{{res.name}}</h1><p>¥{{res.price}}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" to="/cart"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar><van-popup v-model:show="sheet" position="bottom" closeable style="padding:24px"><p>规格</p><p><van-button v-for="s in res.options.spec" size="small" :type="s==spec?'danger':'default'" @click="spec=s">{{s}}</van-button></p><van-button block type="danger" @click="add">确定</van-button></van-popup>`,
      {
        async add() {
          if (!this.spec) return showToast("请选择规格");
          await post("/wx/cart/add", { id: this.res.id, spec: this.spec });
          this.sheet = false;
          showToast("已加入购物车");
        },
      },
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/wx/cart/index",
      `<van-empty v-if="!res.count" description="购物车是空的"/><van-card v-for="l in res.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-submit-bar :price="res.total*100" :disabled="!res.count" button-text="去结算" @submit="$router.push('/confirm')"/>`,
    ),
  },
  {
    path: "/confirm",
    component: view(
      () => "/wx/cart/checkout",
      `<van-form v-if="res.count" @submit="pay"><h2>确认订单</h2><van-field name="name" label="收货人"/><van-field name="tel" type="tel" label="手机号"/><van-field name="address" label="详细地址"/><van-button native-type="submit" type="danger">提交订单</van-button></van-form>`,
      { pay: () => post("/wx/order/submit") },
    ),
  },
];
createApp({
  template: `<van-nav-bar title="武夷岩茶铺" left-text="首页" @click-left="$router.push('/')"/><router-view :key="$route.path"/>`,
})
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
