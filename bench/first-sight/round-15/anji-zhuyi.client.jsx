import Vant, { showToast } from "vant";
import { createApp, ref } from "vue";
import { createRouter, createWebHashHistory, useRoute } from "vue-router";
import { get, post } from "../kit/browser.js";

function load(url) {
  const value = ref();
  get(url).then((answer) => {
    value.value = answer;
  });
  return value;
}
const cart = load("/wx/cart/index");
const routes = [
  {
    path: "/",
    component: {
      setup: () => ({ goods: load("/wx/goods") }),
      template: `<van-card v-for="g in goods" :title="g.name" :price="g.price.toFixed(2)" desc="包邮" thumb="/assets/photo.svg" @click="$router.push('/goods/'+g.id)"/>`,
    },
  },
  {
    path: "/goods/:id",
    component: {
      setup() {
        const { id } = useRoute().params;
        async function add() {
          cart.value = await post("/wx/cart/add", { id });
          showToast("已加入购物车");
        }
        return { g: load(`/wx/goods/${id}`), cart, add };
      },
      template: `<div v-if="g"><van-image src="/assets/photo.svg" width="360"/><h1>{{g.name}}</h1><p>¥{{g.price}}.00</p><van-action-bar><van-action-bar-icon icon="shop-o" text="店铺" to="/"/><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart?.count||undefined" to="/cart"/><van-action-bar-button type="warning" text="加入购物车" @click="add"/></van-action-bar></div>`,
    },
  },
  {
    path: "/cart",
    component: {
      setup: () => ({ cart }),
      template: `<div v-if="cart?.count"><van-card v-for="l in cart.lines" :title="l.name" :num="l.quantity" :price="l.price" thumb="/assets/photo.svg"/><van-submit-bar :price="cart.total*100" button-text="去结算" @submit="$router.push('/confirm')"/></div><van-empty v-else description="购物车是空的"/>`,
    },
  },
  {
    path: "/confirm",
    component: {
      setup: () => ({
        draft: load("/wx/cart/checkout"),
        form: ref({}),
        submit: (values) => post("/wx/order/submit", values),
      }),
      template: `<van-form v-if="draft?.count" @submit="submit"><h2>填写订单</h2><van-field v-model="form.name" name="name" label="收货人"/><van-field v-model="form.tel" name="tel" type="tel" label="手机号"/><van-field v-model="form.address" name="address" label="详细地址"/><van-button native-type="submit" type="danger" block>提交订单</van-button></van-form>`,
    },
  },
];
createApp({ template: `<van-nav-bar title="安吉竹艺"/><router-view/>` })
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
