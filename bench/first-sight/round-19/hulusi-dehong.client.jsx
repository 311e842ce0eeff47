import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ view: "home", goods: [], item: null, cart: { lines: [] }, sheet: false, tone: "" }),
  async created() {
    [this.goods, this.cart] = await Promise.all([get("/wx/goods"), get("/wx/cart/index")]);
  },
  methods: {
    async add() {
      if (!this.tone) return showToast("请选择调式");
      this.cart = await post("/wx/cart/add", { id: this.item.id, key: this.tone });
      this.sheet = false;
      showToast("已加入购物车");
    },
    async settle() {
      await get("/wx/cart/checkout");
      this.view = "confirm";
    },
    submit: () => post("/wx/order/submit"),
  },
  template: `<van-nav-bar title="德宏葫芦丝" left-text="首页" right-text="购物车" @click-left="view='home'" @click-right="view='cart'"/>
<template v-if="view=='home'"><van-card v-for="g in goods" :title="g.name" :price="g.price" thumb="/assets/photo.svg" style="cursor:pointer" @click="item=g;view='goods'"/></template>
<template v-if="view=='goods'"><img src="/assets/photo.svg" width="360" alt=""><h1>{{item.name}}</h1><p>¥{{item.price}}</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count||''" @click="view='cart'"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar><van-popup v-model:show="sheet" position="bottom" closeable style="padding:24px"><p>调式</p><van-radio-group v-model="tone" direction="horizontal"><van-radio v-for="k in item.options.key" :name="k">{{k}}</van-radio></van-radio-group><br><van-button block type="danger" @click="add">确定</van-button></van-popup></template>
<template v-if="view=='cart'"><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><p v-if="!cart.count">购物车还是空的</p><van-submit-bar :price="cart.total*100" :disabled="!cart.count" button-text="去结算" @submit="settle"/></template>
<van-form v-if="view=='confirm'" @submit="submit"><h2>确认订单</h2><van-field name="consignee" label="收货人"/><van-field name="mobile" type="tel" label="手机号"/><van-field name="address" label="详细地址"/><van-button native-type="submit" type="danger">提交订单</van-button></van-form>`,
})
  .use(Vant)
  .mount("#app");
