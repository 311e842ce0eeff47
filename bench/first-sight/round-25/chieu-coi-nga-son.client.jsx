import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ items: [], cart: { lines: [] }, view: "home", item: null, size: "", sheet: false, form: {} }),
  async created() {
    this.items = await get("/api/items");
    this.cart = await get("/api/cart");
  },
  methods: {
    async add() {
      if (!this.size) return showToast("Vui lòng chọn kích thước");
      this.cart = await post("/api/cart/add", { id: this.item.id, size: this.size });
      this.sheet = false;
      showToast("Đã thêm vào giỏ");
    },
    async checkout() {
      await get("/api/checkout");
      this.view = "form";
    },
    order() {
      return post("/api/order", this.form);
    },
  },
  template: `<van-nav-bar title="Chiếu Cói Nga Sơn" left-text="Trang chủ" right-text="Giỏ hàng" @click-left="view='home'" @click-right="view='cart'"/><template v-if="view==='home'"><van-card v-for="p in items" :title="p.name" :price="p.price" currency="₫" thumb="/assets/photo.svg" @click="item=p;view='item'"/></template><template v-if="view==='item'"><img src="/assets/photo.svg" width="300" alt=""><h1>{{item.name}}</h1><p>{{item.price}}₫</p><van-action-bar><van-action-bar-icon icon="cart-o" text="Giỏ" :badge="cart.count" @click="view='cart'"/><van-action-bar-button type="danger" text="Thêm vào giỏ" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="Kích thước"><van-radio-group v-model="size" direction="horizontal" style="padding:24px"><van-radio v-for="v in item.options.size" :name="v">{{v}}</van-radio></van-radio-group><van-button block type="danger" @click="add">Xác nhận</van-button></van-action-sheet></template><template v-if="view==='cart'"><van-card v-for="l in cart.lines" :title="l.name" :num="l.quantity" :price="l.price" currency="₫"/><van-submit-bar :price="cart.total*100" :decimal-length="0" currency="₫" label="Tổng:" button-text="Mua hàng" :disabled="!cart.count" @submit="checkout"/></template><van-form v-if="view==='form'" @submit="order"><van-field v-for="(label,n) in {name:'Họ và tên',phone:'Số điện thoại',address:'Địa chỉ'}" v-model="form[n]" :name="n" :label="label" :rules="[{required:true}]"/><van-button block native-type="submit">Đặt hàng</van-button></van-form>`,
})
  .use(Vant)
  .mount("#app");
