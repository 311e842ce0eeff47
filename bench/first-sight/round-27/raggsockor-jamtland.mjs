import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { fjall: ["Raggsocka Fjäll", 229], stuga: ["Stugsocka", 179], jakt: ["Jaktsocka hög", 289] },
    { options: { storlek: ["36-39", "40-43", "44-47"] } },
  ),
  solution: ["article a", ".picker", "li:text-is('40-43')", ".kop", ".drawer a", see("#f-email")],
  routes: storefront({
    name: "Raggsockor Jämtland",
    locale: "sv-SE",
    currency: "SEK",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    paths: { checkout: "/kassa" },
    css: "[x-cloak]{display:none!important}.drawer{position:fixed;inset:0 0 0 auto;width:300px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006}.menu{position:absolute;margin:0;padding:0;width:200px;list-style:none;background:#fff;border:1px solid}.menu li{padding:8px;cursor:pointer}",
    buy: (product) =>
      `<div x-data="{open:false,size:'',async add(){if(!this.size){this.open=true;return}const r=await fetch('/cart/add',{method:'POST',body:new URLSearchParams({id:'${product.id}',storlek:this.size})});this.$dispatch('cart-updated',await r.json())}}"><button class="picker" @click="open=!open" :aria-expanded="open" x-text="size||'Välj storlek'"></button><ul class="menu" x-show="open" x-cloak x-transition>${each(product.options.storlek, (size) => `<li @click="size='${size}';open=false">${size}</li>`)}</ul><p><button class="kop" @click="add">Köp</button></p></div>`,
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<section class="drawer" role="dialog" aria-label="Varukorg" x-data="{open:false,html:''}" x-show="open" x-cloak @cart-updated.window="html=$event.detail.html;open=true;document.getElementById('count').textContent=$event.detail.count"><button @click="open=false" aria-label="Stäng">×</button><h2>Din varukorg</h2><div x-html="html"></div><a href="/kassa">Till kassan</a></section>`,
  }),
};
