import "element-plus/dist/index.css";
import { ElButton, ElCard, ElDialog, ElInput } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { ElButton, ElCard, ElDialog, ElInput },
  data: () => ({ products: [], cart: { lines: [] }, open: false, ordering: false, name: "", phone: "", address: "" }),
  computed: {
    p() {
      return this.products.find(({ id }) => location.pathname === `/catalog/${id}`);
    },
  },
  async created() {
    this.cart = await get("/api/cart");
    this.products = await get("/api/products");
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/lines", { id: this.p.id });
    },
    async checkout() {
      this.ordering = (await get("/api/checkout")).count > 0;
    },
  },
  template: `<header><a href="/">Кунгурская керамика</a><el-button text @click="open = true">Корзина: {{ cart.total }} ₽</el-button></header><main>
    <div v-if="p"><h1>{{ p.name }}</h1><img src="/assets/photo.svg" alt="" width="300"><h2>{{ p.price }} ₽</h2><el-button v-if="cart.lines.some((l) => l.id === p.id)" type="success" @click="open = true">В корзине</el-button><el-button v-else type="primary" @click="add">В корзину</el-button></div>
    <div v-else class="grid"><el-card v-for="item in products"><a :href="'/catalog/' + item.id"><img src="/assets/photo.svg" alt="" width="200">{{ item.name }}</a><p>{{ item.price }} ₽</p></el-card></div></main>
    <el-dialog v-model="open" title="Ваш заказ"><p v-for="l in cart.lines">{{ l.name }}, {{ l.quantity }} шт.</p><p>Сумма: {{ cart.total }} ₽</p><form v-if="ordering" method="post" action="/api/orders"><el-input v-model="name" name="name" placeholder="Ваше имя" required /><el-input v-model="phone" name="phone" placeholder="Телефон" required /><el-input v-model="address" name="address" placeholder="Адрес доставки" /><el-button native-type="submit">Заказать</el-button></form><el-button v-else type="primary" :disabled="!cart.count" @click="checkout">Перейти к оформлению</el-button></el-dialog>`,
}).mount("#app");
