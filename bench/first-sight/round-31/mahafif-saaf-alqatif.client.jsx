import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import Select from "primevue/select";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Drawer, InputText, PSelect: Select },
  data: () => ({
    products: [],
    cart: { lines: [], count: 0 },
    color: null,
    open: false,
    missing: false,
    paying: false,
  }),
  computed: {
    product() {
      return this.products.find(({ id }) => location.pathname === `/p/${id}`);
    },
  },
  async created() {
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      this.missing = !this.color;
      if (this.missing) return;
      this.cart = await post("/api/cart/items", { id: this.product.id, color: this.color });
      this.open = true;
    },
    async checkout() {
      await get("/api/checkout");
      this.open = false;
      this.paying = true;
    },
  },
  template: `<header><a href="/">سعفيات القطيف</a><PButton text label="السلة" :badge="String(cart.count)" @click="open = true" /></header><main><form v-if="paying" method="post" action="/api/orders"><h1>بيانات التوصيل</h1><p v-for="(label, id) in { name: 'الاسم الكامل', mobile: 'رقم الجوال', address: 'العنوان' }"><label :for="id">{{ label }} </label><InputText :id="id" :name="id" required /></p><PButton type="submit" label="تأكيد الدفع" /></form><div v-else-if="product"><h1>{{ product.name }}</h1><p>{{ product.price }} ر.س</p><PSelect v-model="color" :options="product.options.color" placeholder="اختر اللون" :invalid="missing" /><p v-if="missing" role="alert">يرجى اختيار اللون</p><p><PButton label="أضف للسلة" @click="add" /></p></div><div v-else class="grid"><a v-for="p in products" :href="'/p/' + p.id"><img src="/assets/photo.svg" width="220" alt=""><h3>{{ p.name }}</h3>{{ p.price }} ر.س</a></div></main><Drawer v-model:visible="open" header="سلة المشتريات"><p v-for="line in cart.lines">{{ line.name }} × {{ line.quantity }}</p><p>الإجمالي {{ cart.total }} ر.س</p><PButton label="إتمام الطلب" :disabled="!cart.count" @click="checkout" /></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
