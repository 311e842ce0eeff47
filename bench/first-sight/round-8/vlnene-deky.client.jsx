import { create, NResult, NSpin } from "naive-ui";
import { createApp } from "vue";
import { get } from "../kit/browser.js";

const API = { catalog: "/api/products" };

const App = {
  data: () => ({ all: null, failed: false }),
  created() {
    get(API.catalog).then(
      (all) => {
        this.all = all;
      },
      () => {
        this.failed = true;
      },
    );
  },
  template: `<header><h1>Vlněné deky Brno</h1></header><main><n-result v-if="failed" status="error" title="Produkty se nepodařilo načíst" /><n-spin v-else-if="!all" /><p v-for="p in all">{{ p.name }}</p></main>`,
};
createApp(App)
  .use(create({ components: [NResult, NSpin] }))
  .mount("#app");
