import ElementPlus from "element-plus";
import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
import { createApp } from "vue";

createApp({
  data: () => ({
    products: [],
    cart: { lines: [], count: 0, total: 0 },
    path: location.hash.slice(1),
    choice: {},
    open: false,
    details: false,
    buyer: {},
  }),
  computed: {
    item() {
      return this.products.find(({ id }) => this.path === `/p/${id}`);
    },
  },
  async created() {
    addEventListener("hashchange", () => {
      this.path = location.hash.slice(1);
      this.details = false;
    });
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      this.cart = await post("/api/cart/items", { id: this.item.id, ...this.choice });
      this.open = true;
    },
    async checkout() {
      await get("/api/checkout");
      this.open = false;
      this.details = true;
    },
    order: () => post("/api/orders"),
  },
  template: `<header><a href="#/">Đèn Lồng Phố Hội</a><el-badge :value="cart.count"><el-button @click="open = true">Giỏ hàng</el-button></el-badge></header><main>
<el-form v-if="details" label-position="top"><h1>Thông tin giao hàng</h1><el-form-item v-for="(label, name) in { name: 'Họ và tên', phone: 'Số điện thoại', address: 'Địa chỉ' }" :label="label"><el-input :name="name" v-model="buyer[name]" /></el-form-item><el-button type="primary" @click="order">Đặt hàng</el-button></el-form>
<div v-else-if="item" class="grid"><img src="/assets/photo.svg" alt="" width="400"><div><h1>{{ item.name }}</h1><p>{{ item.price.toLocaleString('vi') }}₫</p><el-select v-model="choice.mau" placeholder="Chọn màu"><el-option v-for="value in item.options.mau" :value="value" /></el-select><p><el-button type="danger" @click="choice.mau ? add() : $message.warning('Vui lòng chọn màu')">Thêm vào giỏ</el-button></p></div></div>
<div v-else class="grid"><el-card v-for="product in products"><a :href="'#/p/' + product.id"><img src="/assets/photo.svg" alt="" width="200">{{ product.name }}</a><p>{{ product.price.toLocaleString('vi') }}₫</p></el-card></div></main>
<el-drawer v-model="open" title="Giỏ hàng"><p v-for="line in cart.lines">{{ line.name }} ({{ line.variant }}) × {{ line.quantity }}</p><template #footer><el-button type="primary" :disabled="!cart.count" @click="checkout">Tiến hành đặt hàng</el-button></template></el-drawer>`,
})
  .use(ElementPlus)
  .mount("#app");
