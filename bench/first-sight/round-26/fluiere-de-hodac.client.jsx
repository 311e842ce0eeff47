import "element-plus/dist/index.css";
import ElementPlus, { ElMessage } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const app = createApp({
  data: () => ({
    products: [],
    cart: { count: 0, lines: [] },
    shown: null,
    gama: "",
    drawer: false,
    paying: false,
    form: {},
  }),
  async created() {
    [this.products, this.cart] = await Promise.all([get("/rest/products"), get("/rest/cart")]);
  },
  methods: {
    async add() {
      if (!this.gama) return ElMessage.warning("Alege gama");
      this.cart = await post("/rest/cart/lines", { id: this.shown.id, gama: this.gama });
      this.shown = null;
      this.drawer = true;
    },
    async checkout() {
      await get("/rest/checkout");
      this.drawer = false;
      this.paying = true;
    },
    order() {
      post("/rest/orders", this.form);
    },
  },
  template: `<header><b>Fluiere de Hodac</b><el-badge :value="cart.count"><el-button @click="drawer = true">Coșul meu</el-button></el-badge></header><main><el-form v-if="paying" label-position="top"><h1>Date de livrare</h1><el-form-item v-for="(label, name) in { nume: 'Nume și prenume', telefon: 'Telefon', adresa: 'Adresă' }" :label="label"><el-input :name="name" v-model="form[name]" /></el-form-item><el-button @click="order">Trimite comanda</el-button></el-form><div v-else class="grid"><el-card v-for="p in products"><img src="/assets/photo.svg" alt="" width="200"><h3>{{ p.name }}</h3><p>{{ p.price }},00 lei</p><el-button @click="shown = p">Vezi detalii</el-button></el-card></div></main><el-dialog v-if="shown" model-value :title="shown.name" @close="shown = null"><p>{{ shown.price }},00 lei</p><el-select v-model="gama" placeholder="Alege gama"><el-option v-for="g in shown.options.gama" :value="g" :label="g" /></el-select><template #footer><el-button type="primary" @click="add">Adaugă în coș</el-button></template></el-dialog><el-drawer v-model="drawer" title="Coșul meu" size="340px"><p v-for="l in cart.lines">{{ l.quantity }} × {{ l.name }}, {{ l.price }},00 lei</p><el-button type="primary" :disabled="!cart.count" @click="checkout">Finalizează comanda</el-button></el-drawer>`,
});
app.use(ElementPlus).mount("#app");
