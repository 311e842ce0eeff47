import "element-plus/dist/index.css";
import ElementPlus from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/items",
  cart: "/api/cart",
  add: "/api/cart/add",
  checkout: "/api/checkout",
  order: "/api/checkout/submit",
};
const T = {
  cart: "سلة المشتريات",
  total: "الإجمالي",
  checkout: "إتمام الطلب",
  add: "أضف للسلة",
  details: "عنوان الشحن",
  order: "تأكيد الدفع",
};
const FIELDS = Object.entries({
  email: "E-mail",
  name: "الاسم الكامل",
  street: "العنوان",
  postcode: "الرمز البريدي",
  phone: "رقم الجوال",
});
const price = new Intl.NumberFormat("ar-SA", { style: "currency", currency: "SAR" }).format;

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
  template: `<form v-if="cart?.count" @submit.prevent="submit"><h1>${T.details}</h1><div v-for="[name, label] in fields" style="margin:12px 0"><el-input v-model="form[name]" :name="name" :placeholder="label" /></div><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><el-button native-type="submit">${T.order}</el-button></form>`,
};
const App = {
  components: { Checkout },
  data: () => ({ all: [], shown: null, size: "", cart: null, drawer: false, paying: false }),
  async created() {
    this.all = await get(API.catalog);
    this.cart = await get(API.cart);
  },
  methods: {
    async add() {
      this.cart = await post(API.add, { id: this.shown.id, size: this.size });
      this.shown = null;
      this.drawer = true;
    },
  },
  template: `<header><b>بيت الدلة</b><el-button @click="drawer = true">${T.cart} {{ cart?.count }}</el-button></header><main><Checkout v-if="paying" /><div v-else class="grid"><el-card v-for="p in all"><img src="/assets/photo.svg" :alt="p.name" width="200" height="200"><h3>{{ p.name }}</h3><p>{{ price(p.price) }}</p><el-button @click="shown = p">عرض المنتج</el-button></el-card></div></main><el-dialog v-if="shown" model-value :title="shown.name" @close="shown = null"><el-select v-model="size" placeholder="الحجم"><el-option v-for="v in shown.options.size" :value="v" /></el-select><el-button type="primary" :disabled="!size" @click="add">${T.add}</el-button></el-dialog><el-drawer v-model="drawer" title="${T.cart}"><div v-if="cart?.count"><p v-for="l in cart.lines">{{ l.name }} {{ l.variant }} × {{ l.quantity }}</p><p>${T.total}: {{ price(cart.total) }}</p><el-button @click="drawer = false; paying = true">${T.checkout}</el-button></div></el-drawer>`,
};

const app = createApp(App).use(ElementPlus);
app.config.globalProperties.price = price;
app.mount("#app");
