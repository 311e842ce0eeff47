import { get, post } from "../kit/browser.js";
import "vuetify/dist/vuetify.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify";
import * as components from "vuetify/components";

const store = reactive({ all: [], cart: { lines: [] }, open: false });
Promise.all([get("/api/v2/goods"), get("/api/v2/cart")]).then(([all, cart]) => Object.assign(store, { all, cart }));
const routes = [
  {
    path: "/",
    component: {
      data: () => ({ store }),
      template: `<h1>Вишиванки</h1><div class="d-flex ga-6"><v-card v-for="p in store.all" :to="'/tovar/'+p.id" width="260"><v-img src="/assets/photo.svg" height="240"/><v-card-title>{{p.name}}</v-card-title><v-card-text>{{p.price}} грн</v-card-text></v-card></div>`,
    },
  },
  {
    path: "/tovar/:id",
    props: true,
    component: {
      props: ["id"],
      data: () => ({ size: null }),
      computed: {
        p() {
          return store.all.find((p) => p.id === this.id);
        },
      },
      methods: {
        async add() {
          store.cart = await post("/api/v2/cart/goods", { id: this.id, size: this.size });
          store.open = true;
        },
      },
      template: `<v-row v-if="p"><v-col><v-img src="/assets/photo.svg" height="420"/></v-col><v-col><h1>{{p.name}}</h1><p class="text-h5">{{p.price}} грн</p><p>В наявності</p><p>Розмір</p><v-btn-toggle v-model="size" border><v-btn v-for="v in p.options.size" :value="v">{{v}}</v-btn></v-btn-toggle><p class="mt-4"><v-btn color="red" :disabled="!size" @click="add">Додати до кошика</v-btn></p></v-col></v-row>`,
    },
  },
  {
    path: "/oformlennia",
    component: {
      data: () => ({ cart: null }),
      async created() {
        store.open = false;
        this.cart = await get("/api/v2/checkout");
      },
      template: `<v-form v-if="cart?.count"><h1>Контактні дані</h1><v-text-field v-for="f in ['Прізвище та ім’я','Телефон','Місто','Відділення пошти']" :label="f"/><p>До сплати: {{cart.total}} грн</p><v-btn>Замовлення підтверджую</v-btn></v-form>`,
    },
  },
];
createApp({
  data: () => ({ store }),
  template: `<v-app><v-app-bar><v-btn to="/">Нитка</v-btn><v-spacer/><v-menu v-model="store.open" :close-on-content-click="false"><template #activator="{props}"><v-btn v-bind="props">Кошик {{store.cart.count}}</v-btn></template><v-sheet class="pa-4"><v-list-item v-for="l in store.cart.lines" :title="l.name" :subtitle="l.variant+' · '+l.quantity+' шт. · '+l.price+' грн'"/><v-btn v-if="store.cart.count" to="/oformlennia">Оформити замовлення</v-btn><p v-else>Кошик порожній</p></v-sheet></v-menu></v-app-bar><v-main><v-container><router-view/></v-container></v-main></v-app>`,
})
  .use(createVuetify({ components }))
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
