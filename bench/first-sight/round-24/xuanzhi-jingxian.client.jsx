import { ElButton, ElForm, ElFormItem, ElInput, ElMessage, ElRadio } from "element-plus";
import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";

const loads = (url) => ({
  data: () => ({ value: null }),
  async created() {
    this.value = await get(url(this.$route));
  },
});
const routes = [
  {
    path: "/",
    component: {
      mixins: [loads(() => "/api/products")],
      template: `<div class="grid"><router-link v-for="p in value" :to="'/goods/'+p.id"><img src="/assets/photo.svg" width="220" alt="">{{p.name}} ¥{{p.price}}</router-link></div>`,
    },
  },
  {
    path: "/goods/:id",
    component: {
      mixins: [loads((route) => `/api/products/${route.params.id}`)],
      data: () => ({ spec: "" }),
      methods: {
        async add() {
          if (!this.spec) return ElMessage.warning("请选择规格");
          await post("/api/cart/items", { id: this.value.id, spec: this.spec });
          ElMessage.success("添加成功");
        },
      },
      template: `<div v-if="value"><h1>{{value.name}}</h1><p>¥{{value.price}}</p><p>规格 <el-radio-group v-model="spec"><el-radio-button v-for="v in value.options.spec" :value="v">{{v}}</el-radio-button></el-radio-group></p><el-button type="danger" @click="add">加入购物车</el-button></div>`,
    },
  },
  {
    path: "/cart",
    component: {
      mixins: [loads(() => "/api/cart")],
      template: `<div v-if="value"><h1>我的购物车</h1><p v-for="l in value.lines">{{l.name}} {{l.variant}} × {{l.quantity}}</p><p>合计 ¥{{value.total}}</p><el-button type="danger" :disabled="!value.count" @click="$router.push('/confirm')">去结算({{value.count}})</el-button></div>`,
    },
  },
  {
    path: "/confirm",
    component: {
      mixins: [loads(() => "/api/checkout")],
      data: () => ({ form: {} }),
      methods: { order: () => post("/api/orders") },
      template: `<el-form v-if="value?.count"><h1>填写收货信息</h1><el-form-item v-for="(label,key) in {name:'收货人',phone:'手机号',address:'详细地址'}" :label="label"><el-input :name="key" v-model="form[key]"/></el-form-item><el-button @click="order">提交订单</el-button></el-form>`,
    },
  },
];
createApp({
  template: `<header><router-link to="/">泾县纸坊</router-link><router-link to="/cart">购物车</router-link></header><main><router-view/></main>`,
})
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .use(ElButton)
  .use(ElForm)
  .use(ElFormItem)
  .use(ElInput)
  .use(ElRadio)

  .mount("#app");
