import { ElButton, ElDialog, ElSelect } from "element-plus";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import "element-plus/dist/index.css";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("ru-RU", { style: "currency", currency: "RUB" }).format;
const FIELDS = { email: "E-mail", name: "Имя и фамилия", street: "Адрес", postcode: "Индекс", phone: "Телефон" };

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    post,
    add() {
      return post("/store/v2/basket/lines", { id: this.d.id, quantity: 1, rospis: this.value });
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const LINES = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Итого: {{price(d.total)}}</p>`;

const routes = [
  {
    path: "/",
    component: view(
      () => "/store/v2/catalog",
      `<div class="grid"><article v-for="p in d"><router-link :to="'/product/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3></router-link>{{price(p.price)}}</article></div>`,
    ),
  },
  {
    path: "/product/:id",
    component: view(
      ({ id }) => `/store/v2/catalog/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="420"><div style="width:400px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><el-select v-model="value" placeholder="Роспись"><el-option v-for="v in d.options.rospis" :value="v" :label="v"/></el-select><el-button id="add" :disabled="!value" @click="add().then(()=>open=true)">В корзину</el-button><el-dialog v-model="open" title="Товар добавлен"><el-button @click="open=false">Продолжить покупки</el-button><el-button id="ok" @click="$router.push('/bag')">Перейти в корзину</el-button></el-dialog></div></div>`,
    ),
  },
  {
    path: "/bag",
    component: view(
      () => "/store/v2/basket",
      `<h1>Корзина</h1><div v-if="d.count">${LINES}<router-link id="next" to="/checkout/shipping">Оформление заказа</router-link></div><p v-else>Ваша корзина пуста</p>`,
    ),
  },
  {
    path: "/checkout/shipping",
    component: view(
      () => "/store/v2/checkout",
      `<form v-if="d.count" @submit.prevent="post('/store/v2/complete',$event.target).then(()=>$router.push('/thanks'))"><h1>Адрес доставки</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required style="border:1px solid"></label></p>${LINES}<button>Подтвердить заказ</button></form><p v-else>Ваша корзина пуста</p>`,
    ),
  },
  { path: "/thanks", component: { template: "<h1>✓ #1001</h1>" } },
];

createApp({
  template: `<header><router-link to="/"><b>Гжельский фарфор</b></router-link><router-link id="cart-link" to="/bag">Корзина</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(ElSelect)
  .use(ElButton)
  .use(ElDialog)
  .mount("#app");
