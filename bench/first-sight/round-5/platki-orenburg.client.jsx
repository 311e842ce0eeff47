import { NButton, NSelect } from "naive-ui";
import { createApp } from "vue";
import { $, post } from "../kit/browser.js";

if ($("#app"))
  createApp({
    components: { NButton, NSelect },
    data: () => ({ color: null, done: false, options: ["Белый", "Серый"].map((v) => ({ label: v, value: v })) }),
    methods: {
      async add() {
        $("#count").textContent = (await post("/cart/add", { id: $("#app").dataset.id, color: this.color })).count;
        this.done = true;
      },
    },
    template: `<n-select v-model:value="color" :options="options" placeholder="Цвет"/><n-button v-if="done" tag="a" href="/personal/cart">В корзине — перейти</n-button><n-button v-else type="primary" :disabled="!color" @click="add">В корзину</n-button>`,
  }).mount("#app");
