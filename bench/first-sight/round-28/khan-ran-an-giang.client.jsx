import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ path: location.pathname, products: [], cart: { lines: [] }, sheet: false, mau: "", buyer: {} }),
  computed: {
    p() {
      return this.products.find(({ id }) => this.path === `/sp/${id}`);
    },
  },
  async created() {
    this.cart = await get(this.path === "/thanh-toan" ? "/api/checkout" : "/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    go: (url) => location.assign(url),
    async add() {
      if (!this.mau) return showToast("Vui lòng chọn màu");
      this.cart = await post("/api/cart/lines", { id: this.p.id, mau: this.mau });
      this.sheet = false;
    },
  },
  template: `<header><a href="/">Khăn Rằn An Giang</a><a href="/gio-hang">Giỏ hàng</a></header><main>
    <form v-if="path === '/thanh-toan' && cart.count" method="post" action="/api/orders"><h1>Địa chỉ nhận hàng</h1><van-field v-model="buyer.name" name="name" label="Họ và tên" /><van-field v-model="buyer.phone" name="phone" label="Số điện thoại" /><van-field v-model="buyer.address" name="address" label="Địa chỉ" /><van-button native-type="submit">Đặt hàng</van-button></form>
    <div v-else-if="path === '/gio-hang'"><h1>Giỏ hàng</h1><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price" currency="₫" /><van-submit-bar :price="(cart.total || 0) * 100" :decimal-length="0" currency="₫" label="Tổng:" button-text="Mua hàng" :disabled="!cart.count" @submit="go('/thanh-toan')" /></div>
    <div v-else-if="p"><img src="/assets/photo.svg" alt="" width="280"><h1>{{ p.name }}</h1><p>{{ p.price.toLocaleString('vi') }}₫</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Giỏ hàng" :badge="cart.count || undefined" url="/gio-hang" /><van-action-bar-button type="warning" text="Thêm vào giỏ" @click="sheet = true" /></van-action-bar><van-action-sheet v-model:show="sheet" title="Màu sắc"><van-radio-group v-model="mau"><van-radio v-for="v in p.options.mau" :name="v" style="margin:16px">{{ v }}</van-radio></van-radio-group><van-button block type="danger" @click="add">Xác nhận</van-button></van-action-sheet></div>
    <div v-else class="grid"><a v-for="item in products" :href="'/sp/' + item.id"><img src="/assets/photo.svg" alt="" width="180">{{ item.name }}<br>{{ item.price.toLocaleString('vi') }}₫</a></div></main>`,
})
  .use(Vant)
  .mount("#app");
