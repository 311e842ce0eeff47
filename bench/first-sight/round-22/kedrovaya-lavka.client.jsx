import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    path: location.pathname,
    goods: [],
    basket: { lines: [], count: 0 },
    city: !localStorage.city,
    buyer: {},
  }),
  computed: {
    item() {
      return this.goods.find((g) => this.path === `/catalog/${g.id}/`);
    },
  },
  async created() {
    this.goods = await get("/local/api/catalog");
    this.basket = await get(this.path === "/personal/order/make/" ? "/local/api/order/init" : "/local/api/basket");
  },
  methods: {
    keepCity() {
      localStorage.city = "Томск";
      this.city = false;
    },
    async add() {
      this.basket = await post("/local/api/basket/add", { id: this.item.id });
    },
    save() {
      post("/local/api/order/save", this.buyer);
    },
  },
  template: `<header><a href="/">Кедровая лавка</a><el-badge :value="basket.count"><el-link href="/personal/cart/">Корзина</el-link></el-badge></header>
<main v-if="item"><h1>{{item.name}}</h1><img src="/assets/photo.svg" width="300" alt=""><p>{{item.price}} ₽ <el-tag type="success">В наличии</el-tag></p><el-button v-if="basket.lines.some(l=>l.id===item.id)" tag="a" href="/personal/cart/" type="success">В корзине</el-button><el-button v-else type="primary" @click="add">В корзину</el-button></main>
<main v-else-if="path==='/personal/cart/'"><h1>Моя корзина</h1><el-table :data="basket.lines" empty-text="Корзина пуста"><el-table-column prop="name" label="Товар"/><el-table-column prop="quantity" label="Количество"/><el-table-column prop="price" label="Цена, ₽"/></el-table><el-button v-if="basket.count" tag="a" type="primary" href="/personal/order/make/">Оформить заказ</el-button></main>
<main v-else-if="path==='/personal/order/make/'"><el-form v-if="basket.count" label-width="160" @submit.prevent="save"><h1>Оформление заказа</h1><el-form-item v-for="(label,key) in {FIO:'Ф.И.О.',PHONE:'Телефон',ADDRESS:'Адрес доставки'}" :label="label"><el-input v-model="buyer[key]" :name="key"/></el-form-item><el-button native-type="submit">Оформить заказ</el-button></el-form></main>
<main v-else class="grid"><el-card v-for="g in goods"><a :href="'/catalog/'+g.id+'/'"><img src="/assets/photo.svg" width="220" alt="">{{g.name}}</a><p>{{g.price}} ₽</p></el-card></main>
<el-dialog v-model="city" title="Ваш город — Томск?" width="360" @close="keepCity">От города зависят сроки доставки.<template #footer><el-button type="primary" @click="keepCity">Да, верно</el-button></template></el-dialog>`,
})
  .use(ElementPlus)
  .mount("#app");
