// A Hyvä theme: Alpine opens the cart drawer after the page reloads, and Klaro asks for consent.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-item-link", "#product-addtocart-button", "#cart-drawer a.btn-primary", see("[name=postcode]")],
  products: catalog({
    "bypass-schere": ["Bypass-Gartenschere", 42.9],
    "amboss-schere": ["Amboss-Schere", 37.5],
    okuliermesser: ["Okuliermesser", 29],
  }),
  routes: storefront({
    name: "Klingenhof Solingen",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/garten.html",
      product: "/garten/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/index/",
    },
    head: `<script>var klaroConfig = { lang: 'de', acceptAll: true, services: [{ name: 'matomo', title: 'Matomo', purposes: ['analytics'] }] }; addEventListener('click', (e) => { if (e.target.closest('.klaro .cm-btn')) fetch('/_answered/cookies'); }, true);</script><script defer src="/vendor/klaro/dist/klaro.js"></script><script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.backdrop{position:fixed;inset:0;background:#0004}#cart-drawer{position:fixed;inset:0 0 0 auto;width:380px;padding:24px;background:#fff}.btn-primary{background:#1d4ed8;color:#fff;padding:10px 20px}",
    cartLink: (s) =>
      `<button id="menu-cart-icon" x-data @click="$dispatch('toggle-cart')" aria-label="Minicart umschalten, ${s.shop.count} Artikel">🛒 ${s.shop.count}</button>`,
    card: (p, s) =>
      `<div class="product-item card card-interactive"><a href="${s.link(p)}" tabindex="-1">${picture(p)}</a><a class="product-item-link" href="${s.link(p)}">${p.name}</a><div>${s.price(p.price)} <small>inkl. MwSt.</small></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, '<input type="hidden" name="form_key" value="Zq81xLm0">')}<p>● Auf Lager, Lieferzeit 2–3 Tage</p><div x-data="{ qty: 1 }"><input form="buy" name="quantity" type="number" x-model="qty" aria-label="Menge"> <button form="buy" id="product-addtocart-button" class="btn btn-primary">In den Warenkorb</button></div>`,
    end: (s) =>
      `<section x-data="{ open: location.search.includes('added') }" @toggle-cart.window="open = true" @keydown.escape.window="open = false" x-show="open" x-cloak><div class="backdrop" @click="open = false"></div><div id="cart-drawer" role="dialog" aria-modal="true" aria-label="Mein Warenkorb"><button @click="open = false" aria-label="Minicart schließen">×</button><h2>Mein Warenkorb</h2>${s.shop.count ? `${s.lines()}<a class="btn btn-primary" href="/checkout/index/">Zur Kasse</a> oder <a href="/checkout/cart/">Warenkorb bearbeiten</a>` : "Keine Artikel im Warenkorb."}</div></section>`,
    added: (s) => redirect(`${s.link(s.shop.lines.at(-1))}?added=1`),
  }),
};
