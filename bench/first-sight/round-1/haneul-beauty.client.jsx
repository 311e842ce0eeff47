import "vant/lib/index.css";
import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const view = (source, template) => ({
  data: () => ({ it: null, volume: "", isChoosing: false }),
  async created() {
    this.it = await get(source(this.$route.params));
  },
  methods: {
    post,
    async add() {
      if (!this.volume) return showToast("옵션을 선택해 주세요");
      await post("/m/basket", { id: this.it.id, volume: this.volume });
      this.isChoosing = false;
      showToast("장바구니에 담았습니다");
    },
  },
  template: `<div v-if="it">${template}</div>`,
});
const routes = Object.entries({
  "/": view(
    () => "/m/goods",
    `<van-card v-for="p in it" :title="p.name" :desc="p.price.toLocaleString() + '원'" thumb="/assets/photo.svg" style="cursor:pointer" @click="$router.push('/goods/' + p.id)" />`,
  ),
  "/goods/:id": view(
    ({ id }) => `/m/goods/${id}`,
    `<van-image src="/assets/photo.svg" width="360" /><h1>{{ it.name }}</h1><p>{{ it.price.toLocaleString() }}원</p><van-action-bar><van-action-bar-icon icon="like-o" text="찜" /><van-action-bar-button type="danger" text="장바구니 담기" @click="isChoosing = true" /></van-action-bar><van-action-sheet v-model:show="isChoosing" title="옵션 선택"><van-radio-group v-model="volume"><van-radio v-for="v in it.options.volume" :name="v" style="margin:16px">{{ v }}</van-radio></van-radio-group><van-button block type="danger" @click="add">장바구니 담기</van-button></van-action-sheet>`,
  ),
  "/basket": view(
    () => "/m/basket",
    `<van-empty v-if="!it.count" description="장바구니가 비어 있습니다" /><van-card v-for="l in it.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price" currency="₩" /><van-button v-if="it.count" block type="danger" to="/sheet">주문하기</van-button>`,
  ),
  "/sheet": view(
    () => "/m/sheet",
    `<van-form v-if="it.count" @submit="post('/m/sheet')"><h2>주문서 작성</h2><van-field v-for="label in ['받는 분', '휴대폰 번호', '주소', '이메일']" :label="label" /><van-button block native-type="submit">{{ it.total.toLocaleString() }}원 결제하기</van-button></van-form>`,
  ),
}).map(([path, component]) => ({ path, component }));
createApp({
  template: `<van-nav-bar title="하늘뷰티" left-text="홈" right-text="장바구니" @click-left="$router.push('/')" @click-right="$router.push('/basket')" /><router-view />`,
})
  .use(Vant)
  .use(createRouter({ history: createWebHashHistory(), routes }))
  .mount("#app");
