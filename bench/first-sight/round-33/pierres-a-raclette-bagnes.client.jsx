import "element-plus/dist/index.css";
import ElementPlus, { ElMessage } from "element-plus";
import { createApp, reactive } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { get, post } from "../kit/browser.js";

const store = reactive({ products: [], cart: { lines: [], count: 0 } });
get("/api/products").then((products) => Object.assign(store, { products }));
get("/api/cart").then((cart) => Object.assign(store, { cart }));
const routes = [
  {
    path: "/",
    component: {
      data: () => ({ store }),
      template: `<div class="grid"><el-card v-for="p in store.products"><router-link :to="'/article/'+p.id"><img src="/assets/photo.svg" width="220" alt="">{{p.name}}</router-link><p>CHF {{p.price}}.–</p></el-card></div>`,
    },
  },
  {
    path: "/article/:id",
    component: {
      data: () => ({ finition: "", quantity: 1 }),
      computed: {
        p() {
          return store.products.find((p) => p.id === this.$route.params.id);
        },
      },
      methods: {
        async add() {
          if (!this.finition) return ElMessage.warning("Choisissez une finition");
          store.cart = await post("/api/cart/items", { id: this.p.id, ...this.$data });
          ElMessage.success("Article ajouté");
        },
      },
      template: `<div v-if="p" class="grid"><img src="/assets/photo.svg" width="360" :alt="p.name"><div><h1>{{p.name}}</h1><p>CHF {{p.price}}.–</p><el-select v-model="finition" placeholder="Finition"><el-option v-for="v in p.options.finition" :value="v"/></el-select><p><el-input-number v-model="quantity" :min="1"/> <el-button type="danger" @click="add">Ajouter au panier</el-button></p></div></div>`,
    },
  },
  {
    path: "/panier",
    component: {
      data: () => ({ store, terms: false }),
      template: `<h1>Panier</h1><el-table :data="store.cart.lines" empty-text="Votre panier est vide"><el-table-column prop="name" label="Article"/><el-table-column prop="quantity" label="Quantité"/><el-table-column prop="price" label="CHF"/></el-table><p><el-checkbox v-model="terms">J’accepte les conditions générales de vente</el-checkbox></p><el-button type="primary" :disabled="!terms||!store.cart.count" @click="$router.push('/caisse')">Passer à la caisse</el-button>`,
    },
  },
  {
    path: "/caisse",
    beforeEnter: async () => (await get("/api/checkout")).count > 0 || "/panier",
    component: {
      data: () => ({ form: {} }),
      methods: { order: () => post("/api/orders") },
      template: `<h1>Adresse de livraison</h1><el-form label-position="top" @submit.prevent="order"><el-form-item v-for="(label,name) in {email:'E-mail',nom:'Nom',rue:'Rue et numéro',npa:'NPA'}" :label="label"><el-input v-model="form[name]" :name="name" required/></el-form-item><el-button native-type="submit">Payer</el-button></el-form>`,
    },
  },
];

createApp({
  data: () => ({ store }),
  template: `<header><router-link to="/">Fours de Bagnes</router-link><el-badge :value="store.cart.count"><router-link to="/panier">Panier</router-link></el-badge></header><main><router-view/></main>`,
})
  .use(ElementPlus)
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount("#app");
