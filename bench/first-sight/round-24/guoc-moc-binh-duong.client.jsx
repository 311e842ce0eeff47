import Vant from "vant";
import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import { createApp } from "vue";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0 },
    view: "list",
    product: null,
    size: "",
    sheet: false,
    form: {},
  }),
  async created() {
    this.cart = await get("/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    vnd: (n) => `${(n ?? 0).toLocaleString("vi-VN")}₫`,
    async add() {
      this.cart = await post("/api/cart/items", { id: this.product.id, size: this.size });
      this.sheet = false;
      this.view = "cart";
    },
    async checkout() {
      await get("/api/checkout");
      this.view = "checkout";
    },
    order: () => post("/api/orders"),
  },
  template: `<van-nav-bar title="Guốc Mộc Bình Dương" left-text="Trang chủ" right-text="Giỏ hàng" @click-left="view='list'" @click-right="view='cart'"/><main><template v-if="view==='list'"><van-card v-for="p in products" :title="p.name" thumb="/assets/photo.svg" style="cursor:pointer" @click="product=p;view='product'"><template #price>{{vnd(p.price)}}</template></van-card></template><template v-else-if="view==='product'"><img src="/assets/photo.svg" width="320" alt=""><h1>{{product.name}}</h1><p>{{vnd(product.price)}}</p><van-action-bar><van-action-bar-button type="warning" text="Thêm vào giỏ" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="Chọn kích cỡ"><van-radio-group v-model="size" direction="horizontal" style="padding:24px"><van-radio v-for="v in product.options.size" :name="v">{{v}}</van-radio></van-radio-group><van-button block type="danger" :disabled="!size" @click="add">Xác nhận</van-button></van-action-sheet></template><template v-else-if="view==='cart'"><h1>Giỏ hàng</h1><van-cell v-for="l in cart.lines" :title="l.name" :value="'x'+l.quantity"/><van-submit-bar button-text="Mua hàng" :disabled="!cart.count" @submit="checkout">Tổng: {{vnd(cart.total)}}</van-submit-bar></template><van-form v-else @submit="order"><h1>Thông tin giao hàng</h1><van-field v-for="(label,key) in {name:'Họ và tên',phone:'Số điện thoại',address:'Địa chỉ'}" v-model="form[key]" :name="key" :label="label"/><van-button native-type="submit">Đặt hàng</van-button></van-form></main>`,
})
  .use(Vant)
  .mount("#app");
