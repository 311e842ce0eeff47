import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ goods: [], item: null, cart: { lines: [] }, view: "list", sheet: false, sku: "" }),
  async created() {
    this.goods = await get("/wx/goods/list");
    this.cart = await get("/wx/cart/index");
  },
  methods: {
    async add() {
      if (!this.sku) return showToast("请选择颜色");
      this.cart = await post("/wx/cart/add", { id: this.item.id, sku: this.sku });
      this.sheet = false;
      showToast("已加入购物车");
    },
    async settle() {
      await get("/wx/cart/checkout");
      this.view = "order";
    },
    submit: () => post("/wx/order/submit"),
  },
  template: `<van-nav-bar title="分水油纸伞" left-text="首页" right-text="购物车" @click-left="view='list'" @click-right="view='cart'"/>
<template v-if="view=='list'"><van-card v-for="g in goods" :title="g.name" :price="g.price.toFixed(2)" thumb="/assets/photo.svg" style="cursor:pointer" @click="item=g;view='item'"/></template>
<template v-if="view=='item'"><img src="/assets/photo.svg" width="360" alt=""><h1>{{item.name}}</h1><p>¥{{item.price}}.00</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count||''" @click="view='cart'"/><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"/></van-action-bar><van-action-sheet v-model:show="sheet" title="颜色"><van-radio-group v-model="sku" direction="horizontal" style="padding:24px"><van-radio v-for="s in item.options.sku" :name="s">{{s}}</van-radio></van-radio-group><van-button block type="danger" @click="add">确定</van-button></van-action-sheet></template>
<template v-if="view=='cart'"><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"/><van-submit-bar :price="cart.total*100" :disabled="!cart.count" button-text="去结算" @submit="settle"/></template>
<van-form v-if="view=='order'"><h2>收货地址</h2><van-field name="name" label="收货人"/><van-field name="mobile" type="tel" label="手机号"/><van-field name="address" label="详细地址"/><van-submit-bar :price="cart.total*100" button-text="提交订单" @submit="submit"/></van-form>`,
})
  .use(Vant)
  .mount("#app");
