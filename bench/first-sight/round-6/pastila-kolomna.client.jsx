import "vuetify/dist/vuetify.min.css";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/catalog",
  cart: "/api/basket",
  add: "/api/basket/add",
  checkout: "/api/order/form",
  order: "/api/order",
};
const T = { total: "Итого", details: "Адрес доставки", order: "Подтвердить заказ" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Имя и фамилия",
  street: "Адрес",
  postcode: "Индекс",
  phone: "Телефон",
});
const price = new Intl.NumberFormat("ru-RU", { style: "currency", currency: "RUB" }).format;

const Checkout = {
  data: () => ({ cart: null, form: {}, fields: FIELDS }),
  async created() {
    this.cart = await get(API.checkout);
  },
  methods: {
    submit() {
      post(API.order, this.form).then(() => location.assign("/"));
    },
  },
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><v-text-field v-model="form[name]" :name="name" :label="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><v-btn type="submit">${T.order}</v-btn></form>`,
};
const List = {
  data: () => ({ all: [] }),
  async created() {
    this.all = await get(API.catalog);
  },
  template: `<div class="d-flex ga-4"><v-card v-for="p in all" :to="'/catalog/' + p.id" :title="p.name" :subtitle="price(p.price)"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"></v-card></div>`,
};
const Product = {
  data: () => ({ p: null, ves: null, added: false }),
  async created() {
    this.p = await get(`${API.catalog}/${this.$route.params.id}`);
  },
  methods: {
    async add() {
      await post(API.add, { id: this.p.id, ves: this.ves });
      this.added = true;
    },
  },
  template: `<div v-if="p"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h1>{{ p.name }}</h1>{{ price(p.price) }}<v-chip-group v-model="ves" color="primary"><v-chip v-for="v in p.options.ves" :value="v">{{ v }}</v-chip></v-chip-group><v-btn v-if="added" to="/basket" color="green">Перейти в корзину</v-btn><v-btn v-else :disabled="!ves" @click="add">В корзину</v-btn></div>`,
};
const Cart = {
  data: () => ({ cart: null }),
  async created() {
    this.cart = await get(API.cart);
  },
  template: `<h1>Корзина</h1><div v-if="cart?.count"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><v-btn to="/order">Оформить заказ</v-btn></div>`,
};
const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: List },
    { path: "/catalog/:id", component: Product },
    { path: "/basket", component: Cart },
    { path: "/order", component: Checkout },
  ],
});

const app = createApp({
  template: `<v-app><v-app-bar title="Коломенская пастила"><v-btn to="/">Каталог</v-btn><v-btn to="/basket">Корзина</v-btn></v-app-bar><v-main><v-container><router-view /></v-container></v-main></v-app>`,
})
  .use(router)
  .use(createVuetify());
app.config.globalProperties.price = price;
app.mount("#app");
