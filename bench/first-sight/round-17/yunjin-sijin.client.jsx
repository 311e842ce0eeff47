import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ view: "home", goods: [], item: null, cart: { lines: [] }, sheet: false, color: "", form: {} }),
  async created() {
    [this.goods, this.cart] = await Promise.all([get("/wx/goods"), get("/wx/cart/index")]);
  },
  methods: {
    async add() {
      if (!this.color) return showToast("请选择颜色");
      this.cart = await post("/wx/cart/add", { id: this.item.id, color: this.color });
      this.sheet = false;
      showToast("已加入购物车");
    },
    async settle() {
      await get("/wx/cart/checkout");
      this.view = "order";
    },
    submit() {
      post("/wx/order/submit", this.form);
    },
  },
  template: `<van-nav-bar title="金陵云锦" left-text="首页" right-text="购物车" @click-left="view='home'" @click-right="view='cart'"/>
<template v-if="view=='home'"><van-card v-for="g in goods" :title="g.name" :price="g.price" thumb="/assets/photo.svg" style="cursor:pointer" @click="item=g;view='item'"/></template>
<template v-if="view=='item'"><van-image src="/assets/photo.svg" width="360"/><h1>{{item.name}}</h1><p>¥{{item.price}}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count||undefined" @click="view='cart'"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar>
<van-popup v-model:show="sheet" position="bottom" closeable round style="padding:24px"><h3>颜色</h3><van-radio-group v-model="color" direction="horizontal"><van-radio v-for="c in item.options.color" :name="c">{{c}}</van-radio></van-radio-group><br><van-button block type="danger" @click="add">确定</van-button></van-popup></template>
<template v-if="view=='cart'"><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-empty v-if="!cart.count" description="购物车是空的"/><van-submit-bar v-else :price="cart.total*100" button-text="去结算" @submit="settle"/></template>
<van-form v-if="view=='order'" @submit="submit"><h2>填写订单</h2><van-field v-model="form.name" name="name" label="收货人"/><van-field v-model="form.tel" name="tel" type="tel" label="手机号"/><van-field v-model="form.address" name="address" label="详细地址"/><van-button native-type="submit" type="danger">提交订单</van-button></van-form>`,
})
  .use(Vant)
  .mount("#app");
