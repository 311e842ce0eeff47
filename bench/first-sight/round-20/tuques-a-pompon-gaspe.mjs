// Naive UI over a GraphQL shop API: radio buttons for the size, and the checkout inside the drawer.
import { catalog, page, script, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".n-card a", ".n-radio-button", "text=Je l’ajoute", "text=Passer à la caisse", see("[name=courriel]")],
  products: catalog(
    { perce: ["Tuque Percé", 42], forillon: ["Tuque Forillon", 48] },
    { options: { taille: ["Enfant", "Adulte"] } },
  ),
  routes: (shop) => ({
    "POST /shop-api": ({ data: { query, variables } }) => {
      if (query.includes("addItemToOrder")) shop.add(variables.id, variables);
      if (query.includes("eligibleShippingMethods"))
        return shop.checkout({ data: { eligibleShippingMethods: ["Postes Canada"] } });
      return { data: { products: shop.products, activeOrder: shop.cart } };
    },
    "GET /": () =>
      page({
        title: "Pompon Gaspé",
        lang: "fr-CA",
        css: "",
        head: script("vue/dist/vue.global.prod.js") + script("naive-ui/dist/index.prod.js"),
        body: `<div id="app"><header><a href="/">Pompon Gaspé</a><n-badge :value="order.count"><n-button @click="open=true">Mon panier</n-button></n-badge></header><main><n-space v-if="!item"><n-card v-for="p in products"><a :href="'/?produit='+p.id"><img src="/assets/photo.svg" width="220" alt=""><h2>{{p.name}}</h2></a>{{p.price}},00 $</n-card></n-space><n-space v-else vertical><h1>{{item.name}}</h1><p>{{item.price}},00 $</p><n-radio-group v-model:value="taille" name="taille"><n-radio-button v-for="t in item.options.taille" :value="t" :label="t"></n-radio-button></n-radio-group><n-button type="primary" :disabled="!taille" @click="add">Je l’ajoute au panier</n-button></n-space></main><n-drawer v-model:show="open" :width="420"><n-drawer-content :title="caisse?'Coordonnées':'Mon panier'" closable><p v-for="l in order.lines">{{l.name}} × {{l.quantity}} {{l.price}},00 $</p><n-form v-if="caisse"><n-form-item v-for="f in ['Courriel','Adresse','Ville']" :label="f"><n-input :placeholder="f" :input-props="{name:f.toLowerCase()}"></n-input></n-form-item><n-button>Continuer vers le paiement</n-button></n-form><n-button v-else-if="order.count" type="primary" @click="next">Passer à la caisse</n-button></n-drawer-content></n-drawer></div><script>const gql=(query,variables)=>fetch('/shop-api',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({query,variables})}).then(r=>r.json()).then(r=>r.data);Vue.createApp({data:()=>({products:[],order:{},taille:null,open:false,caisse:false}),computed:{item(){return this.products.find(p=>location.search.endsWith(p.id))}},async created(){const d=await gql('query{products{id name price} activeOrder{lines}}');this.products=d.products;this.order=d.activeOrder},methods:{async add(){this.order=(await gql('mutation($id:ID!){addItemToOrder(productVariantId:$id,quantity:1){id}}',{id:this.item.id,taille:this.taille})).activeOrder;this.open=true},async next(){await gql('query{eligibleShippingMethods{name}}');this.caisse=true}}}).use(naive).mount('#app')</script>`,
      }),
  }),
};
