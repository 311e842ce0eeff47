import { ActionBar, ActionBarButton, Radio, RadioGroup } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import "vant/lib/index.css";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ar-AE", { style: "currency", currency: "AED" }).format;
const FIELDS = {
  email: "E-mail",
  name: "الاسم الكامل",
  street: "العنوان",
  postcode: "الرمز البريدي",
  phone: "رقم الجوال",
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
      return post("/bff/bag/add", { id: this.d.id, quantity: 1, size: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>الإجمالي: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/bff/items",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/product/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/product/:id",
    component: view(
      ({ id }) => `/bff/items/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><van-radio-group v-model="value"><van-radio v-for="v in d.options.size" :name="v" style="margin:12px">{{v}}</van-radio></van-radio-group><van-action-bar><van-action-bar-button type="danger" text="أضف إلى السلة" :disabled="!value" @click="add().then(()=>$router.push('/bag'))"/></van-action-bar></div></div>`,
    ),
  },
  {
    path: "/bag",
    component: view(
      () => "/bff/bag",
      `<h1>سلة المشتريات</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout/shipping">إتمام الطلب</router-link></div><p v-else>السلة فارغة</p>`,
    ),
  },
  {
    path: "/checkout/shipping",
    component: view(
      () => "/bff/session",
      `<form v-if="d.count" @submit.prevent="post('/bff/payment',$event.target).then(()=>$router.push('/thanks'))"><h1>عنوان الشحن</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>تأكيد الدفع</button></form><p v-else>السلة فارغة</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>فخار نزوى</b></router-link><router-link id="cart-link" to="/bag">سلة المشتريات</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(ActionBar)
  .use(ActionBarButton)
  .use(Radio)
  .use(RadioGroup)
  .mount("#app");
