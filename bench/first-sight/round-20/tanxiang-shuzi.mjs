// A mobile mall in Vant: an action bar, a sheet of specifications, and a submit bar.
import { catalog, jsonApi, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-action-sheet .van-radio",
    ".van-action-sheet .van-button",
    see(".van-badge"),
    ".van-action-bar-icon:has-text('购物车')",
    ".van-submit-bar__button",
    see("[name=tel]"),
  ],
  products: catalog({ 3001: ["绿檀木梳", 68], 3002: ["黄杨木篦", 45] }, { options: { spec: ["细齿", "宽齿"] } }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () =>
      page({
        title: "檀香梳坊",
        lang: "zh-CN",
        head: `${stylesheet("vant/lib/index.css")}${script("vue/dist/vue.global.prod.js")}${script("vant/lib/vant.min.js")}`,
        body: `<div id="mall"><van-nav-bar title="檀香梳坊" left-text="首页" right-text="购物车" @click-left="view='home'" @click-right="view='cart'"></van-nav-bar>
<template v-if="view=='home'"><van-card v-for="g in goods" :title="g.name" :price="g.price.toFixed(2)" thumb="/assets/photo.svg" @click="item=g;view='item'"></van-card></template>
<template v-if="view=='item'"><img src="/assets/photo.svg" width="320"><h1>{{item.name}}</h1><p>¥{{item.price}}.00</p><van-action-bar><van-action-bar-icon icon="cart-o" text="购物车" :badge="cart.count||undefined" @click="view='cart'"></van-action-bar-icon><van-action-bar-button type="warning" text="加入购物车" @click="sheet=true"></van-action-bar-button></van-action-bar><van-action-sheet v-model:show="sheet" title="选择规格"><van-radio-group v-model="spec" direction="horizontal" style="padding:30px"><van-radio v-for="s in item.options.spec" :name="s">{{s}}</van-radio></van-radio-group><van-button block type="danger" @click="add">确定</van-button></van-action-sheet></template>
<template v-if="view=='cart'"><van-card v-for="l in cart.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price"></van-card><van-submit-bar v-if="cart.count" :price="cart.total*100" button-text="去结算" @submit="settle"></van-submit-bar><van-empty v-else description="购物车是空的"></van-empty></template>
<van-form v-if="view=='order'" @submit="submit"><h2>填写收货地址</h2><van-field name="name" label="收货人"></van-field><van-field name="tel" label="手机号"></van-field><van-field name="address" label="详细地址"></van-field><van-button block native-type="submit">提交订单</van-button></van-form></div>
<script>const api=(p,b)=>fetch('/wx/'+p,b&&{method:'POST',body:JSON.stringify(b)}).then(r=>r.json());Vue.createApp({data:()=>({view:'home',goods:[],cart:{},item:null,spec:'',sheet:false}),async created(){this.goods=await api('goods');this.cart=await api('cart/index')},methods:{async add(){if(!this.spec)return vant.showToast('请选择规格');this.cart=await api('cart/add',{id:this.item.id,spec:this.spec});this.sheet=false;vant.showToast('已加入购物车')},async settle(){await api('cart/checkout');this.view='order'},submit:v=>api('order/submit',v)}}).use(vant).mount('#mall')</script>`,
      }),
  }),
};
