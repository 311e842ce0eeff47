import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const loads = (url, rest = {}) => ({
  data: () => ({ res: null, ...rest }),
  async created() {
    this.res = await get(url(this.$route));
  },
});
const routes = [
  {
    path: "/",
    component: {
      ...loads(() => "/wx/goods"),
      template: `<van-card v-for="g in res" :title="g.name" :price="g.price.toFixed(2)" thumb="/assets/photo.svg" style="cursor:pointer" @click="$router.push('/goods/'+g.id)"/><van-tabbar route><van-tabbar-item to="/">首页</van-tabbar-item><van-tabbar-item to="/cart">购物车</van-tabbar-item></van-tabbar>`,
    },
  },
  {
    path: "/goods/:id",
    component: {
      ...loads((r) => `/wx/goods/${r.params.id}`, { sheet: false, glaze: "", count: "" }),
      methods: {
        async confirm() {
          if (!this.glaze) return showToast("请选择釉色");
          this.count = (await post("/wx/cart/add", { id: this.res.id, glaze: this.glaze })).count;
          this.sheet = false;
          showToast("已加入购物车");
        },
      },
      template: `<div v-if="res"><img src="/assets/photo.svg" width="360"><h1>{{res.name}}</h1><p>¥{{res.price}}.00</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="count" to="/cart"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar><van-popup v-model:show="sheet" position="bottom" closeable style="padding:24px"><h3>釉色</h3><van-radio-group v-model="glaze" direction="horizontal"><van-radio v-for="v in res.options.glaze" :name="v">{{v}}</van-radio></van-radio-group><br><van-button block type="danger" @click="confirm">确定</van-button></van-popup></div>`,
    },
  },
  {
    path: "/cart",
    component: {
      ...loads(() => "/wx/cart/index"),
      template: `<div v-if="res?.count"><van-card v-for="l in res.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-submit-bar :price="res.total*100" :button-text="'去结算('+res.count+')'" @submit="$router.push('/confirm')"/></div><van-empty v-else-if="res" description="购物车还是空的"/>`,
    },
  },
  {
    path: "/confirm",
    component: {
      ...loads(() => "/wx/cart/checkout", { who: "", mobile: "", address: "" }),
      methods: { submit: (values) => post("/wx/order/submit", values) },
      template: `<van-form v-if="res?.count" @submit="submit"><h2>确认订单</h2><van-field v-model="who" name="consignee" label="收货人"/><van-field v-model="mobile" name="mobile" type="tel" label="手机号" :rules="[{required:true}]"/><van-field v-model="address" name="address" label="详细地址"/><van-button native-type="submit" type="danger">提交订单</van-button></van-form>`,
    },
  },
];
createApp({ template: `<van-nav-bar title="龙泉青瓷小铺"/><router-view :key="$route.path"/>` })
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
