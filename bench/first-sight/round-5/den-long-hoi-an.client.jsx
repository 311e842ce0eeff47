import Vant, { showToast } from "vant";
import { createApp } from "vue";
import { $, post } from "../kit/browser.js";

if ($("#app"))
  createApp({
    data: () => ({ count: "" }),
    methods: {
      async add() {
        this.count = (await post("/cart/add", { id: $("#app").dataset.id })).count;
        $("#count").textContent = this.count;
        showToast("Đã thêm");
      },
    },
    template: `<van-action-bar><van-action-bar-icon icon="cart-o" text="Giỏ hàng" :badge="count" url="/cart"/><van-action-bar-button type="danger" text="Thêm vào giỏ" @click="add"/></van-action-bar>`,
  })
    .use(Vant)
    .mount("#app");
