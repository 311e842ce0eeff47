import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({ items: [], failed: false, path: location.pathname }),
  computed: {
    item() {
      return this.items.find(({ id }) => this.path === `/items/${id}`);
    },
  },
  async created() {
    this.items = await get("/api/items");
  },
  methods: {
    async add() {
      const { errors } = await post("/graphql", {
        query: "mutation Add($id: ID!) { addItem(sku: $id) { count } }",
        variables: { id: this.item.id },
      });
      if (errors) this.failed = true;
      else location.assign("/cart");
    },
  },
  template: `<header><a href="/">紀州炭本舗</a><a href="/cart">カート (0)</a></header><main><p v-if="path === '/cart'">カートに商品がありません。</p><div v-else-if="item"><h1>{{ item.name }}</h1><p>¥{{ item.price }}（税込）</p><button @click="add">カートに入れる</button><p v-if="failed" role="alert">エラーが発生しました。カートに追加できませんでした。</p></div><div v-else class="grid"><a v-for="each in items" :href="'/items/' + each.id"><img src="/assets/photo.svg" width="220" alt="">{{ each.name }} ¥{{ each.price }}</a></div></main>`,
}).mount("#app");
