// A Vue storefront whose catalog service answers 503, so no product is ever drawn.
import { page, script, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Erneut versuchen", see(".is-danger")],
  products: [],
  routes: () => ({
    "GET /store-api/product-listing": () => status(503, { errors: [{ title: "Service Unavailable" }] }),
    "GET /": () =>
      page({
        title: "Brotstempel Tirol",
        lang: "de-AT",
        head: stylesheet("bulma/css/bulma.min.css") + script("vue/dist/vue.global.prod.js"),
        body: `<section id="app" class="section"><h1 class="title">Brotstempel aus Zirbe</h1><div v-if="failed" class="notification is-danger" role="alert">Die Produkte konnten nicht geladen werden. <button class="button" @click="load">Erneut versuchen</button></div><a v-for="p in items" class="box" :href="p.url">{{p.name}}</a></section><script>Vue.createApp({data:()=>({items:[],failed:false}),mounted(){this.load()},methods:{async load(){const r=await fetch('/store-api/product-listing');this.failed=!r.ok;if(r.ok)this.items=await r.json()}}}).mount('#app')</script>`,
      }),
  }),
};
