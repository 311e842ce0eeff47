import Element, { ElMessage, ElMessageBox } from "element-plus";
import "element-plus/dist/index.css";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0 },
    razmer: "",
    quantity: 1,
    drawer: false,
    paying: false,
    id: new URLSearchParams(location.search).get("product"),
  }),
  computed: {
    p() {
      return this.products.find((each) => each.id === this.id);
    },
  },
  async created() {
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      if (!this.razmer) return ElMessage.warning("Моля, изберете размер");
      this.cart = await post("/api/cart/items", { id: this.id, razmer: this.razmer, quantity: this.quantity });
      this.drawer = await ElMessageBox.confirm("Продуктът е добавен.", "Готово", {
        confirmButtonText: "Виж количката",
        cancelButtonText: "Продължи пазаруването",
      }).then(
        () => true,
        () => false,
      );
    },
    async pay() {
      await get("/api/checkout");
      this.drawer = false;
      this.paying = true;
    },
  },
  template: `<div style="padding:32px;font-family:sans-serif"><el-space :size="40"><a href="/">Габровски тави</a><el-badge :value="cart.count"><el-button @click="drawer=true">Количка</el-button></el-badge></el-space><el-divider/><el-form v-if="paying" method="post" action="/api/orders" label-position="top"><h1>Данни за доставка</h1><el-form-item label="Име и фамилия"><el-input name="name" required/></el-form-item><el-form-item label="Телефон"><el-input name="phone" required/></el-form-item><el-form-item label="Адрес"><el-input name="address" required/></el-form-item><el-button native-type="submit">Потвърди поръчката</el-button></el-form><div v-else-if="p"><h1>{{p.name}}</h1><img src="/assets/photo.svg" alt="" width="220" height="220"><p>{{p.price}},00 €</p><el-space wrap><el-radio-group v-model="razmer"><el-radio-button v-for="v in p.options.razmer" :value="v">{{v}}</el-radio-button></el-radio-group><el-input-number v-model="quantity" :min="1"/><el-button type="primary" @click="add">Купи</el-button></el-space></div><el-space v-else wrap><el-card v-for="x in products"><a :href="'/?product='+x.id"><img src="/assets/photo.svg" alt="" width="220" height="220"><h3>{{x.name}}</h3></a>{{x.price}},00 €</el-card></el-space><el-drawer v-model="drawer" title="Количка" size="340px"><p v-for="l in cart.lines">{{l.name}} × {{l.quantity}}</p><el-button type="primary" :disabled="!cart.count" @click="pay">Към поръчката</el-button></el-drawer></div>`,
})
  .use(Element)
  .mount("#app");
