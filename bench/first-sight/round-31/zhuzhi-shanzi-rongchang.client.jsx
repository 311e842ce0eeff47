import Vant, { showToast } from "vant";
import "vant/lib/index.css";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const List = {
  data: () => ({ products: [] }),
  async created() {
    this.products = await get("/h5/products");
  },
  template: `<van-card v-for="p in products" :title="p.name" :price="p.price" thumb="/assets/photo.svg" @click="$router.push('/goods/' + p.id)" />`,
};
const Goods = {
  data: () => ({ p: null, sku: false, size: "", count: 0 }),
  async created() {
    this.p = await get(`/h5/products/${this.$route.params.id}`);
  },
  methods: {
    async confirm() {
      if (!this.size) return showToast("请选择尺寸");
      this.count = (await post("/h5/cart/items", { id: this.p.id, size: this.size })).count;
      this.sku = false;
      showToast("已加入购物车");
    },
  },
  template: `<main v-if="p"><img src="/assets/photo.svg" width="280" alt=""><h1>{{ p.name }}</h1><p>¥{{ p.price }}</p><van-cell title="选择规格" :value="size" is-link @click="sku = true" /><van-action-bar><van-action-bar-icon icon="shop-o" text="店铺" to="/" /><van-action-bar-icon icon="cart-o" text="购物车" :badge="count || ''" to="/cart" /><van-action-bar-button type="warning" text="加入购物车" @click="sku = true" /></van-action-bar><van-popup v-model:show="sku" position="bottom" closeable round style="padding:20px;box-sizing:border-box"><p>尺寸</p><p><van-button v-for="value in p.options.size" size="small" :type="size === value ? 'danger' : 'default'" @click="size = value">{{ value }}</van-button></p><van-button block round type="danger" @click="confirm">确定</van-button></van-popup></main>`,
};
const Cart = {
  data: () => ({ cart: null }),
  async created() {
    this.cart = await get("/h5/cart");
  },
  template: `<template v-if="cart"><van-card v-for="line in cart.lines" :title="line.name" :desc="line.variant" :num="line.quantity" :price="line.price" thumb="/assets/photo.svg" /><van-submit-bar :price="cart.total * 100" :disabled="!cart.count" :button-text="'结算(' + cart.count + ')'" @submit="$router.push('/confirm')" /></template>`,
};
const Confirm = {
  methods: { send: (values) => post("/h5/orders", values).then(() => showToast("下单成功")) },
  data: () => ({ name: "", tel: "", address: "" }),
  template: `<van-form @submit="send"><van-field v-model="name" name="name" label="收货人" :rules="[{ required: true }]" /><van-field v-model="tel" name="tel" type="tel" label="手机号" :rules="[{ required: true }]" /><van-field v-model="address" name="address" label="收货地址" :rules="[{ required: true }]" /><van-button block native-type="submit">提交订单</van-button></van-form>`,
};
const routes = [
  { path: "/", component: List },
  { path: "/goods/:id", component: Goods },
  { path: "/cart", component: Cart },
  { path: "/confirm", component: Confirm, beforeEnter: async () => (await get("/h5/checkout")).count > 0 },
];

createApp({ template: `<van-nav-bar title="荣昌折扇" /><router-view />` })
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
