import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { badstof: ["Badstof schaatshoes", 12.95], beschermer: ["Loopbeschermer", 17.5], tas: ["Schaatstas", 34] },
    { options: { maat: ["36-39", "40-43", "44-47"] } },
  ),
  solution: [
    "text=Alleen noodzakelijk",
    "main article a",
    'label:has-text("40-43")',
    "#product-addtocart-button",
    "#cart-drawer a.primary",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Hoes & IJzer",
    locale: "nl",
    currency: "EUR",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    paths: { product: "/schaatsen/:id.html" },
    css: "[x-cloak]{display:none!important}.chip{border:1px solid #999;padding:10px;margin:3px;display:inline-block}.chip:has(:checked){background:#cde}.veil{position:fixed;inset:0;background:#0006}#cart-drawer{position:absolute;inset:0 0 0 auto;width:320px;background:#fff;padding:24px}.notice{position:fixed;inset:auto 0 0;background:#eef;padding:20px}",
    added: (s) => redirect(`${s.link(s.shop.lines.at(-1))}?added=1`),
    cartLink: (s) =>
      `<button x-data @click="$dispatch('toggle-cart')" aria-label="Minicart openen, ${s.shop.count} artikelen">🛒 ${s.shop.count}</button>`,
    buy: (p, s) =>
      `${s.addForm(p, `<fieldset><legend>Maat</legend>${each(p.options.maat, (v) => `<label class="chip"><input class="sr-only" type="radio" name="maat" value="${v}" required>${v}</label>`)}</fieldset>`)}<p>Voor 22:00 besteld, morgen in huis</p><button id="product-addtocart-button" form="buy">In winkelwagen</button>`,
    end: (s) =>
      `<div class="notice" x-data="{show:!localStorage.cookies}" x-show="show" x-cloak>Wij gebruiken cookies. ${each(["Prima", "Alleen noodzakelijk"], (t) => `<button @click="show=false;localStorage.cookies=1;fetch('/_answered/cookies')">${t}</button>`)}</div><div class="veil" x-data="{open:location.search.includes('added')}" x-show="open" x-cloak x-transition @toggle-cart.window="open=true" @keydown.escape.window="open=false"><section id="cart-drawer" role="dialog" aria-label="Mijn winkelwagen" @click.outside="open=false"><button @click="open=false" aria-label="Sluiten">×</button>${s.lines()}<a class="primary" href="/checkout">Ik ga bestellen</a></section></div>`,
  }),
};
