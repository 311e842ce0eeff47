import { ElButton, ElCard, ElDialog, ElForm, ElFormItem, ElInput, ElTable, ElTableColumn } from "element-plus";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const state = reactive({ goods: [], basket: { lines: [], count: 0 }, askCity: !localStorage.city, form: {} });
const view = (template, more) => ({ setup: () => ({ state, post }), template, ...more });
const router = createRouter({
  history: createWebHistory(),
  routes: [
    {
      path: "/",
      component: view(
        `<h1>Всё для бани</h1><div class="grid"><el-card v-for="g in state.goods"><router-link :to="'/catalog/' + g.id"><img src="/assets/photo.svg" alt="" width="200">{{ g.name }}</router-link><p>{{ g.price }} ₽</p></el-card></div>`,
      ),
    },
    {
      path: "/catalog/:id",
      component: view(
        `<div v-for="g in state.goods.filter((g) => g.id === $route.params.id)"><h1>{{ g.name }}</h1><img src="/assets/photo.svg" alt="" width="320"><p>{{ g.price }} ₽ · В наличии</p><el-button v-if="state.basket.lines.some((l) => l.id === g.id)" type="success" @click="$router.push('/basket')">В корзине</el-button><el-button v-else type="primary" @click="post('/api/v2/basket/add', { id: g.id }).then((b) => state.basket = b)">В корзину</el-button></div>`,
      ),
    },
    {
      path: "/basket",
      component: view(
        `<h1>Корзина</h1><el-table :data="state.basket.lines" empty-text="Корзина пуста"><el-table-column prop="name" label="Товар" /><el-table-column prop="quantity" label="Кол-во" /><el-table-column prop="price" label="Цена, ₽" /></el-table><el-button type="primary" :disabled="!state.basket.count" @click="$router.push('/order')">Перейти к оформлению</el-button>`,
      ),
    },
    {
      path: "/order",
      beforeEnter: async () => (await get("/api/v2/order/form")).count > 0 || "/basket",
      component: view(
        `<h1>Оформление заказа</h1><el-form label-position="top"><el-form-item v-for="(label, name) in { fio: 'ФИО', phone: 'Телефон', email: 'E-mail', address: 'Адрес доставки' }" :label="label"><el-input :name="name" v-model="state.form[name]" /></el-form-item><el-button @click="post('/api/v2/order/create', state.form)">Подтвердить заказ</el-button></el-form>`,
      ),
    },
  ],
});
const app = createApp(
  view(
    `<header><router-link to="/">С лёгким паром</router-link><router-link to="/basket">Корзина {{ state.basket.count }}</router-link></header><main><router-view /></main><el-dialog v-model="state.askCity" title="Ваш город — Москва?" width="360" @close="remember"><el-button type="primary" @click="state.askCity = false">Да, верно</el-button><el-button @click="state.askCity = false">Выберу позже</el-button></el-dialog>`,
    { methods: { remember: () => localStorage.setItem("city", "msk") } },
  ),
);
for (const plugin of [router, ElButton, ElCard, ElDialog, ElForm, ElFormItem, ElInput, ElTable, ElTableColumn])
  app.use(plugin);
Promise.all([get("/api/v2/catalog"), get("/api/v2/basket")]).then(([goods, basket]) => {
  Object.assign(state, { goods, basket });
  app.mount("#app");
});
