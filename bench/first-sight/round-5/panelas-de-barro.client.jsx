import { ElButton, ElCard, ElDrawer, ElInput } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { ElButton, ElCard, ElDrawer, ElInput },
  data: () => ({ items: [], hash: "", open: false, cart: { lines: [], count: 0 }, form: {} }),
  computed: {
    item() {
      return this.items.find((p) => this.hash === `#/produto/${p.id}`);
    },
  },
  async created() {
    addEventListener("hashchange", this.route);
    this.route();
    [this.items, this.cart] = await Promise.all([get("/api/produtos"), get("/api/sacola")]);
  },
  methods: {
    async route() {
      if (location.hash === "#/entrega") await get("/api/entrega");
      this.hash = location.hash;
      this.open = false;
    },
    async add() {
      this.cart = await post("/api/sacola", { id: this.item.id });
      this.open = true;
    },
    go() {
      location.hash = "/entrega";
    },
    pay: () => post("/api/pedidos"),
  },
  template: `<header><a href="#/">Panelas de Barro</a><el-button @click="open=true">Sacola ({{cart.count}})</el-button></header><main><form v-if="hash==='#/entrega'&&cart.count" @submit.prevent="pay"><h1>Endereço de entrega</h1><el-input v-for="f in ['E-mail','Nome completo','CEP','Endereço']" :placeholder="f" v-model="form[f]"/><el-button native-type="submit">Pagar com Pix</el-button></form><div v-else-if="item"><h1>{{item.name}}</h1><p>R$ {{item.price}},00</p><el-button type="primary" @click="add">Adicionar à sacola</el-button></div><div v-else class="grid"><el-card v-for="p in items"><a :href="'#/produto/'+p.id"><img src="/assets/photo.svg" width="200" alt="">{{p.name}}</a><p>R$ {{p.price}},00</p></el-card></div></main><el-drawer v-model="open" title="Sua sacola"><p v-for="l in cart.lines">{{l.quantity}} × {{l.name}}</p><el-button v-if="cart.count" @click="go">Fechar pedido</el-button></el-drawer>`,
}).mount("#app");
