import { createDiscreteApi, NBadge, NButton, NCard, NInput, NInputNumber, NSelect, NStep, NSteps } from "naive-ui";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const { message } = createDiscreteApi(["message"]);
const view = (url, template, methods) => ({
  data: () => ({ d: null, spec: null, quantity: 1 }),
  async created() {
    this.d = await get(url(this.$route.params));
  },
  template: `<div v-if="d">${template}</div>`,
  methods,
});
const routes = [
  {
    path: "/",
    component: view(
      () => "/api/goods",
      `<h2>熱銷商品</h2><div class="grid"><n-card v-for="p in d" hoverable style="width:260px;cursor:pointer" @click="$router.push('/goods/'+p.id)"><img src="/assets/photo.svg" width="200"><div>{{p.name}}</div><b>NT$ {{p.price}}</b></n-card></div>`,
    ),
  },
  {
    path: "/goods/:id",
    component: view(
      ({ id }) => `/api/goods/${id}`,
      `<div class="grid"><img src="/assets/photo.svg" width="420"><div style="width:360px"><h1>{{d.name}}</h1><h3>NT$ {{d.price}}</h3>規格<n-select v-model:value="spec" placeholder="請選擇規格" :options="d.options.spec.map(v=>({label:v,value:v}))"/>數量<n-input-number v-model:value="quantity" :min="1"/><br><n-button type="primary" @click="add">加入購物車</n-button> <n-button>加入追蹤清單</n-button></div></div>`,
      {
        async add() {
          if (!this.spec) return message.warning("請先選擇規格");
          this.$root.count = (
            await post("/api/cart/items", { id: this.d.id, spec: this.spec, quantity: this.quantity })
          ).count;
          message.success("已加入購物車");
        },
      },
    ),
  },
  {
    path: "/cart",
    component: view(
      () => "/api/cart",
      `<h2>購物車</h2><n-card v-for="l in d.lines">{{l.name}} {{l.variant}}　數量：{{l.quantity}}　NT$ {{l.price}}</n-card><template v-if="d.count"><p>合計 NT$ {{d.total}}</p><n-button type="primary" @click="$router.push('/checkout')">前往結帳</n-button></template><p v-else>你的購物車是空的</p>`,
    ),
  },
  {
    path: "/checkout",
    component: view(
      () => "/api/cart/preview",
      `<n-steps :current="2"><n-step title="購物車"/><n-step title="填寫資料"/><n-step title="訂單確認"/></n-steps><p v-for="f in ['收件人姓名','電子信箱','手機號碼','收件地址']"><n-input :placeholder="f"/></p><p>合計 NT$ {{d.total}}</p><n-button @click="send">提交訂單</n-button>`,
      { send: () => post("/api/trade") },
    ),
  },
];
const app = createApp({
  data: () => ({ count: 0 }),
  template: `<header><router-link to="/">山林手工皂</router-link><n-badge :value="count"><n-button @click="$router.push('/cart')">購物車</n-button></n-badge></header><main><router-view/></main>`,
});
for (const [name, part] of Object.entries({ NBadge, NButton, NCard, NInput, NInputNumber, NSelect, NStep, NSteps }))
  app.component(name, part);
app.use(createRouter({ history: createWebHistory(), routes })).mount("#app");
