import { get, post } from "../kit/browser.js";
import "vant/lib/index.css";
import Vant, { Locale, showToast } from "vant";
import vietnamese from "vant/es/locale/lang/vi-VN.mjs";
import { createApp } from "vue";

Locale.use("vi-VN", vietnamese);
createApp({
  data: () => ({ all: [], cart: { lines: [] }, size: "", picking: false, hash: location.hash }),
  computed: {
    p() {
      return this.all.find((p) => this.hash === `#/sp/${p.id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.hash = location.hash;
    });
    [this.all, this.cart] = await Promise.all([get("/m/api/san-pham"), get("/m/api/gio-hang")]);
  },
  methods: {
    dong: (n) => `${n.toLocaleString("vi")}₫`,
    go: (hash) => location.assign(hash),
    async add() {
      if (!this.size) return showToast("Vui lòng chọn kích cỡ");
      this.cart = await post("/m/api/gio-hang/them", { id: this.p.id, size: this.size });
      showToast("Đã thêm vào giỏ");
    },
    async checkout() {
      await get("/m/api/thanh-toan");
      this.go("#/thanh-toan");
    },
  },
  template: `<van-nav-bar title="Nón Lá Huế"/><van-form v-if="hash=='#/thanh-toan'"><van-field v-for="f in ['Người nhận','Số điện thoại','Địa chỉ nhận hàng']" :label="f"/><van-cell title="Tổng cộng" :value="dong(cart.total)"/><van-button block>Đặt hàng</van-button></van-form><div v-else-if="hash=='#/gio-hang'"><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" thumb="/assets/photo.svg"><template #price>{{dong(l.price)}}</template></van-card><van-submit-bar v-if="cart.count" style="bottom:50px" button-text="Mua hàng" @submit="checkout">Tạm tính: {{dong(cart.total)}}</van-submit-bar><van-empty v-else description="Giỏ hàng trống"/></div><div v-else-if="p"><img src="/assets/photo.svg" width="320"><h1>{{p.name}}</h1><h2>{{dong(p.price)}}</h2><van-field v-model="size" is-link readonly label="Kích cỡ" placeholder="Chọn kích cỡ" @click="picking=true"/><van-button type="danger" block @click="add">Thêm vào giỏ hàng</van-button><van-popup v-model:show="picking" position="bottom"><van-picker :columns="p.options.size.map(v=>({text:v,value:v}))" @cancel="picking=false" @confirm="size=$event.selectedValues[0];picking=false"/></van-popup></div><van-card v-else v-for="x in all" :title="x.name" thumb="/assets/photo.svg" style="cursor:pointer" @click="go('#/sp/'+x.id)"><template #price>{{dong(x.price)}}</template></van-card><van-tabbar><van-tabbar-item icon="home-o" url="#/">Trang chủ</van-tabbar-item><van-tabbar-item icon="cart-o" url="#/gio-hang" :badge="cart.count">Giỏ hàng</van-tabbar-item></van-tabbar>`,
})
  .use(Vant)
  .mount("#app");
