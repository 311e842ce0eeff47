import ElementPlus, { ElMessage, ElMessageBox } from "element-plus";
import "element-plus/dist/index.css";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ products: [], cart: { lines: [], count: 0 }, view: "list", product: null, color: "", quantity: 1 }),
  async created() {
    [this.products, this.cart] = await Promise.all([get("/api/products"), get("/api/cart")]);
  },
  methods: {
    async add() {
      if (!this.color) return ElMessage.warning("请选择颜色");
      this.cart = await post("/api/cart/items", { id: this.product.id, color: this.color, quantity: this.quantity });
      const action = await ElMessageBox.confirm("商品已成功加入购物车", "提示", {
        confirmButtonText: "去购物车结算",
        cancelButtonText: "继续购物",
      }).catch(() => "cancel");
      if (action === "confirm") this.view = "cart";
    },
    async settle() {
      await get("/api/checkout");
      this.view = "address";
    },
  },
  template: `<header><el-link @click="view = 'list'">怀远藤编</el-link><el-badge :value="cart.count"><el-button @click="view = 'cart'">购物车</el-button></el-badge></header><main>
    <div v-if="view === 'list'" class="grid"><el-card v-for="p in products" shadow="hover" style="cursor:pointer" @click="product = p; view = 'detail'"><img src="/assets/photo.svg" width="200" :alt="p.name"><h3>{{ p.name }}</h3>¥{{ p.price }}.00</el-card></div>
    <el-form v-if="view === 'detail'" style="max-width:380px"><h1>{{ product.name }}</h1><p>¥{{ product.price }}.00</p><el-form-item label="颜色"><el-select v-model="color" placeholder="请选择"><el-option v-for="value in product.options.color" :value="value" /></el-select></el-form-item><el-form-item label="数量"><el-input-number v-model="quantity" :min="1" /></el-form-item><el-button type="danger" @click="add">加入购物车</el-button></el-form>
    <div v-if="view === 'cart'"><h1>我的购物车</h1><el-table :data="cart.lines" empty-text="购物车是空的"><el-table-column prop="name" label="商品" /><el-table-column prop="quantity" label="数量" /></el-table><p>合计：¥{{ cart.total }}.00</p><el-button type="danger" :disabled="!cart.count" @click="settle">去结算</el-button></div>
    <form v-if="view === 'address'" method="post" action="/api/orders"><h1>填写收货信息</h1><el-form-item label="收货人"><el-input name="consignee" required /></el-form-item><el-form-item label="手机号码"><el-input name="mobile" required /></el-form-item><el-form-item label="详细地址"><el-input name="address" required /></el-form-item><el-button native-type="submit">提交订单</el-button></form></main>`,
})
  .use(ElementPlus)
  .mount("#app");
