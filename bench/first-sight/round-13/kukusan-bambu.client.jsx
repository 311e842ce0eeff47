import ElementPlus from "element-plus";
import "element-plus/dist/index.css";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const price = new Intl.NumberFormat("en-MY", { style: "currency", currency: "MYR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "Full name",
  street: "Street address",
  postcode: "Postal code",
  phone: "Phone",
};

const view = (url, template) => ({
  data: () => ({ d: null, value: null, open: false, done: false, FIELDS }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  methods: {
    price,
    add() {
      return post("/mall/cart/items", { id: this.d.id, quantity: 1, size: this.value });
    },
    async pay(event) {
      await post("/mall/orders", event.target);
      this.done = true;
    },
  },
  template: `<div v-if="d">${template}</div>`,
});
const SUMMARY = `<p v-for="l in d.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>Subtotal: {{price(d.total)}}</p>`;
const routes = [
  {
    path: "/",
    component: view(
      () => "/mall/products",
      `<div class="grid"><router-link v-for="p in d" :to="'/goods/'+p.id"><img src="/assets/photo.svg" alt="" width="220"><h3>{{p.name}}</h3>{{price(p.price)}}</router-link></div>`,
    ),
  },
  {
    path: "/goods/:id",
    component: view(
      ({ id }) => `/mall/products/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" :alt="d.name" width="400"><div style="width:380px"><h1>{{d.name}}</h1><p>{{price(d.price)}}</p><el-select v-model="value" placeholder="Select a size"><el-option v-for="v in d.options.size" :value="v" :label="v"/></el-select><el-button id="add" type="danger" :disabled="!value" @click="add().then(()=>$router.push('/cart'))">Add to cart</el-button></div></div>`,
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/mall/cart",
      `<h1>Cart</h1>${SUMMARY}<button v-if="d.count" id="next" @click="$router.push('/settle')">Proceed to checkout</button><p v-else>Your cart is empty</p>`,
    ),
  },
  {
    path: "/settle",
    component: view(
      () => "/mall/checkout",
      `<h1 v-if="done">✓ #1001</h1><form v-else-if="d.count" @submit.prevent="pay"><h1>Shipping address</h1><p v-for="(label,name) in FIELDS"><label>{{label}} <input :name="name" required></label></p>${SUMMARY}<button>Place order</button></form>`,
    ),
  },
];

createApp({
  template: `<header><router-link to="/">Penang Steamer Works</router-link><router-link to="/cart">Cart</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(ElementPlus)
  .mount("#app");
