import { get, post } from "../kit/browser.js";
import "element-plus/dist/index.css";
import ElementPlus, { ElMessage } from "element-plus";
import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";

const store = reactive({ all: [] });
get("/mall/goods").then((all) => Object.assign(store, { all }));
const loads = (url, template) => ({
  data: () => ({ cart: null }),
  async created() {
    this.cart = await get(url);
  },
  template,
});
const routes = [
  {
    path: "/",
    component: {
      data: () => ({ store }),
      template: `<h2>热卖推荐</h2><div class="grid"><el-card v-for="p in store.all" shadow="hover" style="cursor:pointer" @click="$router.push('/goods?goodsId='+p.id)"><img src="/assets/photo.svg" width="200"><div>{{p.name}}</div><b>¥{{p.price}}.00</b></el-card></div>`,
    },
  },
  {
    path: "/goods",
    component: {
      data: () => ({ spec: "", quantity: 1 }),
      computed: {
        p() {
          return store.all.find((p) => p.id === this.$route.query.goodsId);
        },
      },
      methods: {
        async add() {
          if (!this.spec) return ElMessage.warning("请选择规格");
          await post("/mall/cart/save", { id: this.p.id, spec: this.spec, quantity: this.quantity });
          ElMessage.success("添加成功");
        },
      },
      template: `<div v-if="p" class="grid"><el-image src="/assets/photo.svg" style="width:400px"/><el-form label-width="60px"><h2>{{p.name}}</h2><h3>¥{{p.price}}.00</h3><el-form-item label="规格"><el-select v-model="spec" placeholder="请选择"><el-option v-for="v in p.options.spec" :value="v"/></el-select></el-form-item><el-form-item label="数量"><el-input-number v-model="quantity" :min="1" controls-position="right"/></el-form-item><el-button type="warning" @click="add">加入购物车</el-button><el-button>收藏</el-button></el-form></div>`,
    },
  },
  {
    path: "/cart",
    component: loads(
      "/mall/cart/list",
      `<h2>我的购物车</h2><template v-if="cart"><el-table :data="cart.lines" empty-text="购物车空空如也"><el-table-column width="50" #default><el-checkbox :model-value="true"/></el-table-column><el-table-column prop="name" label="商品"/><el-table-column prop="variant" label="规格"/><el-table-column prop="price" label="单价(元)"/><el-table-column prop="quantity" label="数量"/></el-table><p>合计：¥{{cart.total}} <el-button type="danger" :disabled="!cart.count" @click="$router.push('/settle')">去结算</el-button></p></template>`,
    ),
  },
  {
    path: "/settle",
    component: loads(
      "/mall/order/preview",
      `<el-form v-if="cart?.count" label-width="90px"><h2>填写收货信息</h2><el-form-item v-for="f in ['收货人','手机号码','详细地址']" :label="f"><el-input/></el-form-item><p>应付：¥{{cart.total}}</p><el-button>提交订单</el-button></el-form>`,
    ),
  },
];
createApp({
  template: `<el-menu mode="horizontal" router :ellipsis="false"><el-menu-item index="/">文房阁首页</el-menu-item><el-menu-item index="/cart">购物车</el-menu-item></el-menu><main><router-view/></main>`,
})
  .use(ElementPlus)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
