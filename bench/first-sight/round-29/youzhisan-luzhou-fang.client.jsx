import Vant from "vant";
import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import { createApp } from "vue";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0, total: 0 },
    path: location.hash.slice(1),
    choice: {},
    open: false,
    details: false,
  }),
  computed: {
    item() {
      return this.products.find(({ id }) => this.path === `/p/${id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.path = location.hash.slice(1);
      this.details = false;
    });
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/items", { id: this.item.id, ...this.choice });
      this.open = false;
      this.go("/cart");
    },
    async checkout() {
      await get("/api/checkout");
      this.open = false;
      this.details = true;
    },
    order: () => post("/api/orders"),
    go(path) {
      location.hash = path;
    },
  },
  template: `<van-nav-bar title="泸州油纸伞坊" left-text="首页" right-text="购物车" @click-left="go('/')" @click-right="go('/cart')" />
<van-form v-if="details" @submit="order"><h2>填写收货信息</h2><van-field name="name" label="收货人" /><van-field name="tel" type="tel" label="手机号" /><van-field name="address" label="详细地址" /><van-button native-type="submit" type="danger" block>提交订单</van-button></van-form>
<div v-else-if="path === '/cart'"><van-card v-for="line in cart.lines" :title="line.name" :desc="line.variant" :num="line.quantity" :price="line.price" thumb="/assets/photo.svg" /><van-empty v-if="!cart.count" description="购物车是空的" /><van-submit-bar :price="cart.total * 100" :disabled="!cart.count" button-text="去结算" @submit="checkout" /></div>
<main v-else-if="item"><img src="/assets/photo.svg" alt="" width="320"><h1>{{ item.name }}</h1><p>¥{{ item.price }}.00</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count || ''" @click="go('/cart')" /><van-action-bar-button type="warning" text="加入购物车" @click="open = true" /></van-action-bar><van-popup v-model:show="open" position="bottom" round closeable style="padding:24px"><h3>选择规格</h3><van-radio-group v-model="choice.size" direction="horizontal"><van-radio v-for="value in item.options.size" :name="value">{{ value }}</van-radio></van-radio-group><br><van-button type="danger" block round :disabled="!choice.size" @click="add">确定</van-button></van-popup></main>
<div v-else><van-card v-for="product in products" :title="product.name" :price="product.price" thumb="/assets/photo.svg" @click="go('/p/' + product.id)" /></div>`,
})
  .use(Vant)
  .mount("#app");
