import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import Card from "primevue/card";
import PrimeVue from "primevue/config";
import Message from "primevue/message";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Card, Message },
  data: () => ({ products: [], failed: false, path: location.pathname }),
  computed: {
    p() {
      return this.products.find((each) => this.path === `/artikel/${each.id}`);
    },
  },
  async created() {
    this.products = await get("/api/artikelen");
  },
  methods: {
    add() {
      post("/api/mand", { id: this.p.id }).then(
        () => location.assign("/mand"),
        () => {
          this.failed = true;
        },
      );
    },
  },
  template: `<header><a href="/">Het Wafelijzer</a><a href="/mand">Winkelwagen (0)</a></header><main><p v-if="path=='/mand'">Je winkelwagen is leeg.</p><div v-else-if="p"><h1>{{p.name}}</h1><img src="/assets/photo.svg" alt="" width="220" height="220"><p>€ {{p.price}},00</p><PButton label="In winkelwagen" @click="add"/><Message v-if="failed" severity="error">Er ging iets mis. Probeer het later opnieuw.</Message></div><div v-else class="grid"><Card v-for="x in products"><template #content><a :href="'/artikel/'+x.id"><img src="/assets/photo.svg" alt="" width="220" height="220">{{x.name}}</a><p>€ {{x.price}},00</p></template></Card></div></main>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
