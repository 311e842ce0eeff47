import "element-plus/dist/index.css";
import { ElButton, ElDrawer, ElForm, ElFormItem, ElInput, ElMessage, ElOption, ElSelect } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { ElButton, ElDrawer, ElForm, ElFormItem, ElInput, ElOption, ElSelect },
  data: () => ({ items: [], cart: { lines: [] }, finish: "", open: false, form: null }),
  computed: {
    item() {
      return this.items.find((p) => location.pathname === `/catalog/${p.id}/`);
    },
  },
  async created() {
    this.items = await get("/api/catalog");
    this.cart = await get("/api/basket");
  },
  methods: {
    async add() {
      if (!this.finish) return ElMessage.warning("Выберите покрытие");
      this.cart = await post("/api/basket/add", { id: this.item.id, finish: this.finish });
    },
    async checkout() {
      await get("/api/order/form");
      this.form = {};
      this.open = false;
    },
    order() {
      return post("/api/order/save", this.form);
    },
  },
  template: `<header><a href="/">Каслинское литьё</a><el-button text @click="open=true">Корзина {{cart.count}}</el-button></header><main><el-form v-if="form" @submit.prevent="order"><h1>Оформление заказа</h1><el-form-item v-for="(label,n) in {fio:'ФИО',phone:'Телефон',address:'Адрес'}" :label="label"><el-input :name="n" v-model="form[n]" required/></el-form-item><el-button native-type="submit">Оформить заказ</el-button></el-form><div v-else-if="item"><h1>{{item.name}}</h1><p>{{item.price}} ₽</p><el-select v-model="finish" placeholder="Покрытие" style="width:200px"><el-option v-for="v in item.options.finish" :value="v"/></el-select> <el-button v-if="cart.lines.some(l=>l.id===item.id)" type="success" @click="open=true">В корзине</el-button><el-button v-else type="primary" @click="add">В корзину</el-button></div><div v-else class="grid"><a v-for="p in items" :href="'/catalog/'+p.id+'/'"><img src="/assets/photo.svg" width="220" alt="">{{p.name}}<br>{{p.price}} ₽</a></div></main><el-drawer v-model="open" title="Корзина" size="340px"><p v-for="l in cart.lines">{{l.name}}, {{l.quantity}} шт.</p><el-button type="primary" :disabled="!cart.count" @click="checkout">Перейти к оформлению</el-button></el-drawer>`,
}).mount("#app");
