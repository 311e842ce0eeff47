// Element Plus with Vue Router: a select, a message after the add, and a cart table.
import { catalog, jsonApi, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card a",
    ".el-select",
    ".el-select-dropdown__item",
    "text=加入購物車",
    see(".el-message--success"),
    "header a[href='/cart']",
    "text=前往結帳",
    see("[name=mobile]"),
  ],
  products: catalog(
    { rack: ["不鏽鋼蒸架", 280], pot: ["不鏽鋼內鍋", 520] },
    { options: { size: ["6人份", "10人份"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/goods",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/cart/preview",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "好鍋配件",
        lang: "zh-TW",
        css: "",
        head:
          stylesheet("element-plus/dist/index.css") +
          script("vue/dist/vue.global.prod.js") +
          script("vue-router/dist/vue-router.global.prod.js") +
          script("element-plus/dist/index.full.min.js"),
        body: `<div id="app"><header><router-link to="/">好鍋配件</router-link><router-link to="/cart">購物車</router-link></header><main><router-view></router-view></main></div>
<template id="home"><div v-if="d"><h1>熱銷商品</h1><el-space><el-card v-for="p in d"><router-link :to="'/goods/'+p.id"><img src="/assets/photo.svg" width="200"><h3>{{p.name}}</h3></router-link>NT$ {{p.price}}</el-card></el-space></div></template>
<template id="goods"><div v-if="d"><h1>{{d.name}}</h1><p>NT$ {{d.price}}</p><el-space><el-select v-model="size" placeholder="請選擇尺寸" style="width:200px"><el-option v-for="s in d.options.size" :value="s"></el-option></el-select><el-input-number v-model="quantity" :min="1"></el-input-number><el-button type="danger" @click="add">加入購物車</el-button></el-space></div></template>
<template id="cart"><div v-if="d"><h1>購物車</h1><el-table :data="d.lines" empty-text="購物車是空的"><el-table-column prop="name" label="商品"></el-table-column><el-table-column prop="quantity" label="數量"></el-table-column></el-table><p>小計 NT$ {{d.total}}</p><el-button type="primary" :disabled="!d.count" @click="$router.push('/order')">前往結帳</el-button></div></template>
<template id="order"><el-form v-if="d?.count"><h1>填寫資料</h1><el-form-item label="收件人姓名"><el-input name="name" v-model="to.name"></el-input></el-form-item><el-form-item label="手機號碼"><el-input name="mobile" v-model="to.mobile"></el-input></el-form-item><el-form-item label="地址"><el-input name="address" v-model="to.address"></el-input></el-form-item><el-button @click="send">送出訂單</el-button></el-form></template>
<script>const api=(p,b)=>fetch('/api/'+p,b&&{method:'POST',body:JSON.stringify(b)}).then(r=>r.json()),M=ElementPlus.ElMessage,screen=(path,template,url)=>({path,component:{template,data:()=>({d:null,size:'',quantity:1,to:{}}),async created(){this.d=await api(url+(this.$route.params.id||''))},methods:{async add(){if(!this.size)return M.warning('請選擇尺寸');await api('cart/items',{id:this.d.id,size:this.size,quantity:this.quantity});M.success('已放入購物車')},send(){api('orders',this.to)}}}});Vue.createApp({}).use(ElementPlus).use(VueRouter.createRouter({history:VueRouter.createWebHistory(),routes:[screen('/','#home','goods'),screen('/goods/:id','#goods','goods/'),screen('/cart','#cart','cart'),screen('/order','#order','cart/preview')]})).mount('#app')</script>`,
      }),
  }),
};
