import "element-plus/dist/index.css";
import { ElButton, ElDialog, ElInputNumber } from "element-plus";
import { createApp } from "vue";
import { $, post } from "../kit/browser.js";

const components = { ElButton, ElDialog, ElInputNumber };
createApp({
  components,
  data: () => ({ ask: !localStorage.city }),
  methods: {
    choose(city) {
      localStorage.city = city;
      this.ask = false;
    },
  },
  template: `<el-dialog v-model="ask" title="Ваш город — Москва?" width="360" @close="choose('Москва')"><el-button type="primary" @click="choose('Москва')">Да, верно</el-button><el-button @click="choose('Россия')">Другой город</el-button></el-dialog>`,
}).mount("#geo");
if ($("#offer"))
  createApp({
    components,
    data: () => ({ quantity: 1, done: false }),
    methods: {
      async add() {
        const reply = await post("/bitrix/services/main/ajax.php?action=basket.add", {
          productId: $("#offer").dataset.id,
          quantity: this.quantity,
        });
        $("#count").textContent = reply.data.count;
        this.done = true;
      },
    },
    template: `<el-button v-if="done" tag="a" href="/personal/cart/" type="success">В корзине</el-button><template v-else><el-input-number v-model="quantity" :min="1"/> <el-button type="primary" @click="add">Купить</el-button></template>`,
  }).mount("#offer");
