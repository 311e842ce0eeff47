import "element-plus/dist/index.css";
import ElementPlus, { ElMessage, ElMessageBox } from "element-plus";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const view = (source, template, methods) => ({
  data: () => ({ it: null, nib: "", quantity: 1 }),
  async created() {
    this.it = await get(source(this.$route.params));
  },
  methods: { post, ...methods },
  template: `<div v-if="it">${template}</div>`,
});
async function add() {
  if (!this.nib) return ElMessage.error("ペン先を選択してください");
  await post("/ec/cart/in", { id: this.it.id, nib: this.nib, quantity: this.quantity });
  ElMessageBox.confirm("カートに追加しました。", {
    confirmButtonText: "カートへ進む",
    cancelButtonText: "お買い物を続ける",
  }).then(
    () => this.$router.push("/cart"),
    () => {},
  );
}
const routes = Object.entries({
  "/": view(
    () => "/ec/items",
    `<h2>新着商品</h2><el-space><el-card v-for="p in it"><router-link :to="'/detail/' + p.id"><img src="/assets/photo.svg" width="200"><p>{{ p.name }}</p></router-link>{{ p.price.toLocaleString() }}円（税込）</el-card></el-space>`,
  ),
  "/detail/:id": view(
    ({ id }) => `/ec/items/${id}`,
    `<h2>{{ it.name }}</h2><p>{{ it.price.toLocaleString() }}円（税込）</p><el-form style="width:340px"><el-form-item label="ペン先"><el-select v-model="nib" placeholder="選択してください"><el-option v-for="n in it.options.nib" :value="n" :disabled="n === '極細'" /></el-select></el-form-item><el-form-item label="数量"><el-input-number v-model="quantity" :min="1" /></el-form-item><el-button type="danger" @click="add">カートに入れる</el-button><el-button>お気に入りに追加</el-button></el-form>`,
    { add },
  ),
  "/cart": view(
    () => "/ec/cart",
    `<h2>ショッピングカート</h2><el-table :data="it.lines" empty-text="カートに商品はございません"><el-table-column prop="name" label="商品内容" /><el-table-column prop="quantity" label="数量" /><el-table-column prop="price" label="小計" /></el-table><p>合計 {{ it.total.toLocaleString() }}円</p><el-button v-if="it.count" type="danger" @click="$router.push('/entry')">レジに進む</el-button>`,
  ),
  "/entry": view(
    () => "/ec/cart",
    `<el-space><el-card header="会員の方"><el-input placeholder="メールアドレス" /><el-input type="password" placeholder="パスワード" /><el-button @click="post('/ec/login')">ログイン</el-button></el-card><el-card header="会員登録をせずに購入される方"><el-button @click="$router.push('/nonmember')">ゲスト購入</el-button></el-card></el-space>`,
  ),
  "/nonmember": view(
    () => "/ec/nonmember",
    `<el-form v-if="it.count" label-width="140"><h2>お客様情報の入力</h2><el-form-item v-for="label in ['お名前', 'フリガナ', '郵便番号', '住所', '電話番号']" :label="label" required><el-input /></el-form-item><el-button @click="post('/ec/complete')">注文する</el-button></el-form>`,
  ),
}).map(([path, component]) => ({ path, component }));
createApp({
  template: `<el-menu mode="horizontal" router><el-menu-item index="/">文具堂</el-menu-item><el-menu-item index="/cart">カートを見る</el-menu-item></el-menu><el-main><router-view /></el-main>`,
})
  .use(ElementPlus)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
