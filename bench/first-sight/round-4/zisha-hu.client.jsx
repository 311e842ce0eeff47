import Vant, { showToast } from "vant";
import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import { createApp } from "vue";

createApp({
  data: () => ({ all: [], cart: { lines: [] }, at: "" }),
  computed: {
    p() {
      return this.all.find((p) => this.at === `#/goods/${p.id}`);
    },
  },
  async created() {
    this.all = await get("/api/goods");
    addEventListener("hashchange", this.load);
    this.load();
  },
  methods: {
    async load() {
      this.cart = await get(location.hash === "#/confirm" ? "/api/order/preview" : "/api/cart");
      this.at = location.hash;
    },
    go(h) {
      location.hash = h;
    },
    async add() {
      this.cart = await post("/api/cart/add", { id: this.p.id });
      showToast("添加成功");
    },
  },
  template: `<van-nav-bar title="紫砂小铺"/><div v-if="p"><img src="/assets/photo.svg" width="360"><h1>{{p.name}}</h1><p>¥{{p.price}}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count" @click="go('/cart')"/><van-action-bar-button type="warning" text="加入购物车" @click="add"/></van-action-bar></div><div v-else-if="at=='#/cart'"><h2>购物车</h2><van-card v-for="l in cart.lines" :title="l.name" :num="l.quantity" :price="l.price"/><van-submit-bar :price="cart.total*100" :disabled="!cart.count" button-text="去结算" @submit="go('/confirm')"/></div><van-form v-else-if="at=='#/confirm'"><van-field name="name" label="收货人"/><van-field name="tel" label="手机号"/><van-field name="address" label="详细地址"/><van-submit-bar :price="cart.total*100" button-text="提交订单"/></van-form><template v-else><van-card v-for="x in all" :title="x.name" :price="x.price" thumb="/assets/photo.svg" @click="go('/goods/'+x.id)"/></template>`,
})
  .use(Vant)
  .mount("#app");
