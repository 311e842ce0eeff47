import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const screen = (path, url, template) => ({
  path,
  component: {
    data: () => ({ d: null, xay: "", count: 0 }),
    async created() {
      this.d = await get(url + (this.$route.params.id ?? ""));
    },
    methods: {
      vnd: (n) => `${n.toLocaleString("vi")}đ`,
      order: () => post("/m/checkout/place"),
      async add(now) {
        if (!this.xay) return showToast("Vui lòng chọn kiểu xay");
        this.count = (await post("/m/cart/add", { id: this.d.id, xay: this.xay })).count;
        return now ? this.$router.push("/thanh-toan") : showToast("Đã thêm vào giỏ");
      },
    },
    template: `<div v-if="d">${template}</div>`,
  },
});
const routes = [
  screen(
    "/",
    "/m/items",
    `<van-card v-for="p in d" :title="p.name" thumb="/assets/photo.svg" @click="$router.push('/sp/'+p.id)"><template #price>{{vnd(p.price)}}</template></van-card>`,
  ),
  screen(
    "/sp/:id",
    "/m/items/",
    `<van-image width="320" src="/assets/photo.svg"/><h1>{{d.name}}</h1><h2>{{vnd(d.price)}}</h2><p>Kiểu xay</p><van-radio-group v-model="xay" direction="horizontal"><van-radio v-for="v in d.options.xay" :name="v">{{v}}</van-radio></van-radio-group><van-action-bar><van-action-bar-icon icon="chat-o" text="Chat"/><van-action-bar-icon icon="cart-o" text="Giỏ" :badge="count||''" to="/gio-hang"/><van-action-bar-button type="warning" text="Thêm vào giỏ hàng" @click="add(false)"/><van-action-bar-button type="danger" text="Mua ngay" @click="add(true)"/></van-action-bar>`,
  ),
  screen(
    "/gio-hang",
    "/m/cart",
    `<h2>Giỏ hàng</h2><van-card v-for="l in d.lines" :title="l.name" :desc="l.variant" :num="l.quantity"><template #price>{{vnd(l.price)}}</template></van-card><van-submit-bar v-if="d.count" button-text="Mua hàng" @submit="$router.push('/thanh-toan')">Tổng cộng: {{vnd(d.total)}}</van-submit-bar><van-empty v-else description="Giỏ hàng của bạn còn trống"/>`,
  ),
  screen(
    "/thanh-toan",
    "/m/checkout/get",
    `<h2>Địa chỉ nhận hàng</h2><van-field name="ten" label="Họ và tên"/><van-field name="sdt" type="tel" label="Số điện thoại"/><van-field name="diachi" label="Địa chỉ"/><van-submit-bar button-text="Đặt hàng" @submit="order">{{vnd(d.total)}}</van-submit-bar>`,
  ),
];
createApp({ template: `<van-nav-bar title="Cà phê Phố Núi"/><router-view/>` })
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
