import Vant from "vant";
import "vant/lib/index.css";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("vi-VN", { style: "currency", currency: "VND" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Họ và tên",
  street: "Địa chỉ",
  postcode: "Mã bưu chính",
  phone: "Số điện thoại",
};

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, done: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    add() {
      return post("/api/gio-hang/items", { id: this.d.id, quantity: 1, can: this.value });
    },
    async pay(event) {
      await post("/api/orders", event.target);
      this.done = true;
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const SUMMARY = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Tổng tiền: {{price(d.total)}}</p>`;
const routes = [
  {
    path: "/",
    component: view(
      () => "/api/products",
      `<div class="grid"><router-link v-for="p in d" :to="'/san-pham/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3>{{price(p.price)}}</router-link></div>`,
    ),
  },
  {
    path: "/san-pham/:id",
    component: view(
      ({ id }) => `/api/products/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="400"><div style="width:380px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><van-button id="add" type="danger" @click="open=true">Thêm vào giỏ</van-button><van-action-sheet v-model:show="open" title="Loại cán"><van-radio-group v-model="value"><van-radio v-for="v in d.options.can" :name="v" style="margin:16px">{{v}}</van-radio></van-radio-group><van-button id="confirm" block :disabled="!value" @click="add().then(()=>$router.push('/gio-hang'))">Thêm vào giỏ</van-button></van-action-sheet></div></div>`,
    ),
  },
  {
    path: "/gio-hang",
    component: view(
      () => "/api/gio-hang",
      `<h1>Giỏ hàng</h1>${SUMMARY}<button v-if="d.count" id="next" @click="$router.push('/thanh-toan')">Thanh toán</button><p v-else>Giỏ hàng trống</p>`,
    ),
  },
  {
    path: "/thanh-toan",
    component: view(
      () => "/api/checkout",
      `<h1 v-if="done">✓ #1001</h1><form v-else-if="d.count" @submit.prevent="pay"><h1>Thông tin giao hàng</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required></label></p>${SUMMARY}<button>Hoàn tất đơn hàng</button></form>`,
    ),
  },
];

createApp({
  template: `<header><router-link to="/">Chổi Đót Quảng Ngãi</router-link><router-link to="/gio-hang">Giỏ hàng</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(Vant)
  .mount("#app");
