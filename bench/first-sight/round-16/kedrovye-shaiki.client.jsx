import ElementPlus from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ path: location.pathname, goods: [], basket: { lines: [] }, askCity: !localStorage.city, form: null }),
  computed: {
    item() {
      return this.goods.find((g) => this.path === `/catalog/${g.id}/`);
    },
  },
  async created() {
    this.basket = await get("/local/api/basket");
    this.goods = await get("/local/api/catalog");
    if (this.path === "/personal/order/make/" && (await get("/local/api/order/form")).count) this.form = {};
  },
  methods: {
    keepCity() {
      localStorage.city = "Москва";
      this.askCity = false;
    },
    async add() {
      this.basket = await post("/local/api/basket/add", { id: this.item.id });
    },
    save() {
      if (this.form.phone) post("/local/api/order/save", this.form);
    },
  },
  template: `<header><a href="/">Бондарь Алтая</a><span>8 800 555-01-20</span><el-badge :value="basket.count"><el-link href="/personal/cart/">Корзина</el-link></el-badge></header><main>
    <div v-if="item" class="grid"><img src="/assets/photo.svg" width="380"><div><h1>{{item.name}}</h1><h2>{{item.price}} ₽</h2><el-button v-if="basket.lines.some(l=>l.id===item.id)" tag="a" href="/personal/cart/" type="success">В корзине</el-button><el-button v-else type="primary" @click="add">В корзину</el-button></div></div>
    <div v-else-if="path==='/personal/cart/'"><h1>Корзина</h1><el-table :data="basket.lines" empty-text="Ваша корзина пуста"><el-table-column prop="name" label="Товар"/><el-table-column prop="quantity" label="Количество"/><el-table-column prop="price" label="Цена, ₽"/></el-table><el-button v-if="basket.count" tag="a" href="/personal/order/make/" type="primary">Перейти к оформлению</el-button></div>
    <el-form v-else-if="form" label-position="top"><h1>Оформление заказа</h1><el-form-item label="Ф.И.О."><el-input v-model="form.fio" name="fio"/></el-form-item><el-form-item label="Телефон"><el-input v-model="form.phone" name="phone"/></el-form-item><el-form-item label="Адрес доставки"><el-input v-model="form.address" name="address"/></el-form-item><el-button @click="save">Оформить заказ</el-button></el-form>
    <div v-else class="grid"><el-card v-for="g in goods"><a :href="'/catalog/'+g.id+'/'"><img src="/assets/photo.svg" width="220">{{g.name}}</a><p>{{g.price}} ₽</p></el-card></div></main>
    <el-dialog v-model="askCity" title="Ваш город — Москва?" width="360" @close="keepCity">От города зависят сроки доставки.<template #footer><el-button type="primary" @click="keepCity">Да, верно</el-button></template></el-dialog>`,
})
  .use(ElementPlus)
  .mount("#app");
