import Aura from "@primeuix/themes/aura";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import SelectButton from "primevue/selectbutton";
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
  data: () => ({ d: null, value: null, open: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    post,
    add() {
      return post("/store/v2/basket/lines", { id: this.d.id, quantity: 1, goi: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Tổng tiền: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/store/v2/catalog",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/p/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/p/:id",
    component: view(
      ({ id }) => `/store/v2/catalog/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><SelectButton v-model="value" :options="d.options.goi"/><p><button id="add" :disabled="!value" @click="add().then(()=>open=true)">Thêm vào giỏ</button></p><Drawer v-model:visible="open" position="right" header="Giỏ hàng"><p>{{d.name}} × 1</p><router-link id="next" to="/checkout">Thanh toán</router-link></Drawer></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/store/v2/basket",
      `<h1>Giỏ hàng</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout">Thanh toán</router-link></div><p v-else>Giỏ hàng trống</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/store/v2/checkout",
      `<form v-if="d.count" @submit.prevent="post('/store/v2/complete',$event.target).then(()=>$router.push('/thanks'))"><h1>Thông tin giao hàng</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Hoàn tất đơn hàng</button></form><p v-else>Giỏ hàng trống</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Trà Sen Tây Hồ</b></router-link><router-link id="cart-link" to="/cart">Giỏ hàng</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(PrimeVue, { theme: { preset: Aura } })
  .component("SelectButton", SelectButton)
  .component("Drawer", Drawer)
  .mount("#app");
