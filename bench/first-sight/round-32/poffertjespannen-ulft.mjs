import { catalog, each, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      gietijzer: ["Poffertjespan gietijzer", 32.95],
      duo: ["Poffertjesplaat duo", 54.95],
      spuitfles: ["Doseerfles", 6.5],
    },
    { options: { handvat: ["Hout", "Staal"] } },
  ),
  solution: [
    "text=Alleen noodzakelijk",
    "article a",
    "#buy button:has-text('Hout')",
    "#buy [type=submit]",
    "#cart-drawer a.primary",
  ],
  routes: storefront({
    name: "IJzersterk Bakken",
    locale: "nl-NL",
    currency: "EUR",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}#cart-drawer{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);background:#fff;padding:24px;box-shadow:0 0 0 100vw #0005}.cookie{position:fixed;inset:auto 0 0;background:#eee;padding:20px}[aria-pressed=true]{background:#123;color:#fff}",
    cartLink: (s) =>
      `<button x-data="{n:${s.shop.count}}" @cart-loaded.window="n=$event.detail.count" @click="$dispatch('cart-loaded',await(await fetch('/cart.json')).json())" :aria-label="'Minicart openen, '+n+' artikelen'">🛒 <span x-text="n"></span></button>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Handvat: <b x-text="keuze"></b></p><input type="hidden" name="handvat" :value="keuze">${each(p.options.handvat, (v) => `<button type="button" @click="keuze='${v}'" :aria-pressed="keuze=='${v}'">${v}</button> `)}<p><button type="submit" :disabled="!keuze" x-text="keuze?'In winkelwagen':'Kies een handvat'"></button></p>`,
        `x-data="{keuze:''}" @submit.prevent="$dispatch('cart-loaded',await(await fetch($el.action,{method:'POST',body:new FormData($el)})).json())"`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div x-data="{open:false,lines:[]}" @cart-loaded.window="lines=$event.detail.lines;open=true" @keydown.escape.window="open=false"><section id="cart-drawer" x-cloak x-show="open" x-transition role="dialog"><button @click="open=false" aria-label="Sluiten">×</button><h2>Mijn winkelwagen</h2><template x-for="l in lines"><p x-text="l.quantity+' × '+l.name"></p></template><a class="primary" x-show="lines.length" href="/checkout">Ik ga bestellen</a></section></div><div class="cookie" x-cloak x-data="{seen:localStorage.ck,done(){this.seen=localStorage.ck=1;fetch('/_answered/cookies')}}" x-show="!seen">Wij gebruiken cookies voor statistieken. <button @click="done">Akkoord</button> <button @click="done">Alleen noodzakelijk</button></div>`,
    routes: (s) => ({ "GET /cart.json": () => s.shop.cart }),
  }),
};
