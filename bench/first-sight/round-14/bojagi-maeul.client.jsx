import Vant, { showConfirmDialog, showToast } from "vant";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    screen: "list",
    goods: [],
    item: null,
    basket: { lines: [], total: 0 },
    sheet: false,
    color: "",
    form: {},
  }),
  async created() {
    [this.goods, this.basket] = await Promise.all([get("/m/api/goods"), get("/m/api/basket")]);
  },
  methods: {
    async put() {
      if (!this.color) return showToast("색상을 선택해 주세요");
      this.basket = await post("/m/api/basket/put", { id: this.item.id, color: this.color });
      this.sheet = false;
      showConfirmDialog({
        message: "장바구니에 담았습니다.",
        confirmButtonText: "장바구니 보기",
        cancelButtonText: "계속 쇼핑",
      }).then(
        () => {
          this.screen = "basket";
        },
        () => {},
      );
    },
    async orderForm() {
      await get("/m/api/orderform");
      this.screen = "order";
    },
    pay() {
      post("/m/api/pay", this.form);
    },
  },
  template: `<van-nav-bar title="보자기마을" left-text="홈" :right-text="'장바구니 ' + basket.lines.length" @click-left="screen = 'list'" @click-right="screen = 'basket'" />
  <template v-if="screen === 'list'"><van-card v-for="g in goods" :title="g.name" :price="g.price" currency="₩" thumb="/assets/photo.svg" style="cursor:pointer" @click="item = g; screen = 'item'" /></template>
  <template v-if="screen === 'item'"><img src="/assets/photo.svg" alt="" width="360"><h1>{{ item.name }}</h1><p>{{ item.price.toLocaleString() }}원</p><van-action-bar><van-action-bar-button type="warning" text="장바구니 담기" @click="sheet = true" /></van-action-bar>
    <van-popup v-model:show="sheet" position="bottom" closeable style="padding:24px"><h3>색상</h3><van-radio-group v-model="color" direction="horizontal"><van-radio v-for="c in item.options.color" :name="c">{{ c }}</van-radio></van-radio-group><br><van-button block type="primary" @click="put">담기</van-button></van-popup></template>
  <template v-if="screen === 'basket'"><h1>장바구니</h1><van-card v-for="l in basket.lines" :title="l.name" :desc="l.variant" :num="l.quantity" :price="l.price" currency="₩" /><van-submit-bar label="합계" currency="₩" :decimal-length="0" :price="basket.total * 100" :disabled="!basket.total" button-text="주문하기" @submit="orderForm" /></template>
  <van-form v-if="screen === 'order'" @submit="pay"><h1>비회원 주문서</h1><van-field v-for="(label, name) in { name: '받는 사람', phone: '휴대전화', zip: '우편번호', address: '주소' }" :name="name" :label="label" v-model="form[name]" /><van-button native-type="submit" block>결제하기</van-button></van-form>`,
})
  .use(Vant)
  .mount("#app");
