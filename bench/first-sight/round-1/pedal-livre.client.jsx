import "vuetify/dist/vuetify.min.css";
import "material-icons/iconfont/filled.css";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const state = reactive({ products: [], cart: { lines: [] }, isOpen: false });
get("/api/produtos").then((products) => Object.assign(state, { products }));
get("/api/carrinho").then((cart) => Object.assign(state, { cart }));

const Home = {
  data: () => ({ state }),
  template: `<v-row><v-col v-for="p in state.products" cols="3"><v-card :to="'/' + p.id + '/p'" :title="p.name" :subtitle="'R$ ' + p.price + ',00'"><v-img src="/assets/photo.svg" /></v-card></v-col></v-row>`,
};
const Product = {
  data: () => ({ size: undefined, colour: null, hasFailed: false }),
  computed: {
    p() {
      return state.products.find(({ id }) => id === this.$route.params.id);
    },
  },
  methods: {
    async add() {
      this.hasFailed = !(this.size && this.colour);
      if (this.hasFailed) return;
      state.cart = await post("/api/carrinho/itens", { id: this.p.id, size: this.size, colour: this.colour });
      state.isOpen = true;
    },
  },
  template: `<div v-if="p" style="max-width:420px"><h1>{{ p.name }}</h1><s>R$ {{ p.price + 40 }},00</s><div class="text-h5">R$ {{ p.price }},00</div><small>ou 3x sem juros</small><div>Tamanho</div><v-chip-group v-model="size" selected-class="text-primary"><v-chip v-for="s in p.options.size" :value="s">{{ s }}</v-chip></v-chip-group><v-select v-model="colour" label="Cor" :items="p.options.colour" /><v-alert v-if="hasFailed" type="warning">Selecione o tamanho e a cor</v-alert><v-btn color="green" block @click="add">Comprar</v-btn><v-text-field class="mt-6" label="Calcule o frete: CEP" /><v-btn variant="text">Calcular</v-btn></div>`,
};
const Delivery = {
  data: () => ({ cart: null }),
  async created() {
    state.isOpen = false;
    this.cart = await get("/api/entrega");
  },
  methods: { order: () => post("/api/pedidos") },
  template: `<v-form v-if="cart?.count" @submit.prevent="order"><h1>Dados pessoais</h1><v-text-field v-for="label in ['E-mail', 'Nome completo', 'CPF', 'Celular', 'Endereço']" :label="label" /><p>Total R$ {{ cart.total }},00</p><v-btn type="submit">Pagar</v-btn></v-form>`,
};
const routes = [
  { path: "/", component: Home },
  { path: "/:id/p", component: Product },
  { path: "/identificacao", component: Delivery },
];
createApp({
  data: () => ({ state }),
  template: `<v-app><v-app-bar><v-btn to="/">Pedal Livre</v-btn><v-spacer /><v-btn icon @click="state.isOpen = true"><v-badge :content="state.cart.count"><i class="material-icons">shopping_cart</i></v-badge></v-btn></v-app-bar><v-navigation-drawer v-model="state.isOpen" temporary location="right" width="360"><v-list><v-list-subheader>Meu carrinho</v-list-subheader><v-list-item v-for="l in state.cart.lines" :title="l.name" :subtitle="l.variant + ' · ' + l.quantity + ' un. · R$ ' + l.price + ',00'" /></v-list><v-btn v-if="state.cart.count" block color="green" to="/identificacao">Finalizar compra</v-btn><p v-else>Seu carrinho está vazio</p></v-navigation-drawer><v-main><v-container><router-view /></v-container></v-main></v-app>`,
})
  .use(createRouter({ history: createWebHistory(), routes }))
  .use(createVuetify())
  .mount("#app");
