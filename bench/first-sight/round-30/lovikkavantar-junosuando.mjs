import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { vuxen: ["Lovikkavante med tofs", 595], hog: ["Vante med hög krage", 695], mossa: ["Ruggad mössa", 449] },
    { options: { storlek: ["Small", "Medium", "Large"] }, soldOut: ["Small"] },
  ),
  solution: ["article a", ".storlek", 'li:text-is("Medium")', ".kop", "aside a", see("#f-email")],
  routes: storefront({
    name: "Tornedalsstickat",
    locale: "sv-SE",
    currency: "SEK",
    structured: true,
    paths: { product: "/produkt/:id", cart: "/varukorg", checkout: "/kassa" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}.val{position:absolute;background:#fff;border:1px solid;margin:0;padding:0;list-style:none;width:240px}.val li{padding:10px;cursor:pointer}.slut{color:#aaa}.panel{position:fixed;top:0;right:0;bottom:0;width:300px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0005}",
    buy: (p) =>
      `<div x-data="{open:false,storlek:'',async buy(){if(!this.storlek){this.open=true;return}const r=await fetch('/cart/add',{method:'POST',body:new URLSearchParams({id:'${p.id}',storlek:this.storlek})});$dispatch('cart-open',await r.text())}}"><button class="storlek" @click="open=!open" :aria-expanded="open" x-text="storlek||'Välj storlek'"></button><ul class="val" x-cloak x-show="open">${each(p.options.storlek, (v) => (p.soldOut.includes(v) ? `<li class="slut">${v} – Bevaka</li>` : `<li @click="storlek='${v}';open=false">${v}</li>`))}</ul><p><button class="kop" @click="buy">Köp</button></p></div>`,
    added: (s) => s.lines(),
    end: () =>
      `<aside class="panel" x-data="{html:''}" x-cloak x-show="html" x-transition @cart-open.window="html=$event.detail" @keydown.escape.window="html=''"><button @click="html=''" aria-label="Stäng">×</button><h2>Din varukorg</h2><div x-html="html"></div><a href="/kassa">Till kassan</a></aside>`,
  }),
};
