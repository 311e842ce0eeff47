import Vant, { showToast } from "vant";
import "vant/lib/index.css";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0, total: 0 },
    hash: location.hash,
    sheet: false,
    tiers: "",
    ready: false,
  }),
  computed: {
    p() {
      return this.products.find((each) => this.hash === `#/goods/${each.id}`);
    },
  },
  watch: {
    hash: {
      immediate: true,
      async handler(hash) {
        this.ready = hash === "#/order/confirm" && (await get("/api/checkout")).count > 0;
      },
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.hash = location.hash;
    });
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    go(path) {
      location.hash = path;
    },
    async add() {
      if (!this.tiers) return showToast("Please select tiers");
      this.cart = await post("/api/cart/items", { id: this.p.id, tiers: this.tiers });
      this.sheet = false;
      showToast("Added");
    },
  },
  template: `<van-nav-bar title="Tingkat Lane" left-text="Home" right-text="Cart" @click-left="go('/')" @click-right="go('/cart')"/><div v-if="p" style="padding:16px"><img src="/assets/photo.svg" alt="" width="220" height="220"><h1>{{p.name}}</h1><p>S\${{p.price}}.00</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Cart" :badge="cart.count||''" @click="go('/cart')"/><van-action-bar-button type="warning" text="Add to cart" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="Select tiers"><div style="padding:24px"><van-radio-group v-model="tiers" direction="horizontal"><van-radio v-for="v in p.options.tiers" :name="v">{{v}}</van-radio></van-radio-group><br><van-button block type="danger" @click="add">Confirm</van-button></div></van-action-sheet></div><div v-else-if="hash=='#/cart'"><van-card v-for="l in cart.lines" currency="S$" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-submit-bar label="Total:" currency="S$" :price="cart.total*100" :disabled="!cart.count" button-text="Check out" @submit="go('/order/confirm')"/></div><form v-else-if="ready" method="post" action="/api/orders"><h2>Delivery address</h2><van-field name="name" label="Recipient"/><van-field name="mobile" label="Mobile"/><van-field name="address" label="Address"/><van-button native-type="submit">Submit order</van-button></form><div v-else><van-card v-for="x in products" currency="S$" :title="x.name" :price="x.price" thumb="/assets/photo.svg" @click="go('/goods/'+x.id)"/></div>`,
})
  .use(Vant)
  .mount("#app");
