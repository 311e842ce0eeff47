import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const app = createApp({
  data: () => ({
    products: [],
    cart: { count: 0, lines: [] },
    hash: location.hash,
    sheet: false,
    mau: "",
    ready: false,
    form: {},
  }),
  computed: {
    product() {
      return this.products.find(({ id }) => this.hash === `#/sp/${id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.hash = location.hash;
    });
    [this.products, this.cart] = await Promise.all([get("/m/products"), get("/m/cart")]);
  },
  watch: {
    hash: {
      immediate: true,
      async handler(hash) {
        this.ready = hash === "#/thanh-toan" && (await get("/m/checkout")).count > 0;
      },
    },
  },
  methods: {
    go(path) {
      location.hash = path;
    },
    money: (amount) => `${amount.toLocaleString("vi")}₫`,
    async add() {
      if (!this.mau) return showToast("Vui lòng chọn màu");
      this.cart = await post("/m/cart/lines", { id: this.product.id, mau: this.mau });
      this.sheet = false;
      showToast("Đã thêm vào giỏ hàng");
    },
    order() {
      post("/m/orders", this.form);
    },
  },
  template: `<van-nav-bar title="Chuồn chuồn tre Thạch Xá" left-text="Trang chủ" @click-left="go('/')" /><main v-if="product"><img src="/assets/photo.svg" alt="" width="280"><h1>{{ product.name }}</h1><p>{{ money(product.price) }}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Giỏ hàng" :badge="cart.count || ''" @click="go('/gio-hang')" /><van-action-bar-button type="danger" text="Thêm vào giỏ" @click="sheet = true" /></van-action-bar><van-action-sheet v-model:show="sheet" title="Chọn màu"><van-radio-group v-model="mau" direction="horizontal" style="padding:24px"><van-radio v-for="m in product.options.mau" :name="m">{{ m }}</van-radio></van-radio-group><van-button block type="danger" @click="add">Xác nhận</van-button></van-action-sheet></main><main v-else-if="hash === '#/gio-hang'"><h1>Giỏ hàng</h1><van-card v-for="l in cart.lines" :title="l.name" :num="l.quantity" :price="l.price" currency="₫" /><van-button block type="danger" :disabled="!cart.count" @click="go('/thanh-toan')">Mua hàng ({{ cart.count }})</van-button></main><van-form v-else-if="ready" @submit="order"><h1>Địa chỉ nhận hàng</h1><van-field v-for="(label, name) in { name: 'Họ và tên', phone: 'Số điện thoại', address: 'Địa chỉ' }" :name="name" :label="label" v-model="form[name]" /><van-button native-type="submit">Đặt hàng</van-button></van-form><main v-else><van-card v-for="p in products" :title="p.name" thumb="/assets/photo.svg" style="cursor:pointer" @click="go('/sp/' + p.id)"><template #price>{{ money(p.price) }}</template></van-card></main>`,
});
app.use(Vant).mount("#app");
