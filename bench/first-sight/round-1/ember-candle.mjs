// A speed plug-in holds every script until the visitor moves; then come a cookie bar and the add's handler.
import { catalog, see, storefront, stylesheet, wait } from "../kit/index.ts";

const nudge = (page) => page.mouse.move(300, 300, { steps: 4 });
export default {
  expected: "works",
  solution: [
    "article a",
    see("#atc"),
    nudge,
    see("#cc-main .cm"),
    wait(200),
    "#atc",
    "text=View cart",
    "text=Proceed to checkout",
    see("text=Shipping address"),
  ],
  products: catalog({
    "fig-smoke": ["Fig & Smoke Candle", 34],
    "cold-pine": ["Cold Pine Candle", 34],
    snuffer: ["Brass Snuffer", 18],
  }),
  routes: storefront({
    name: "Ember Candle Co.",
    locale: "en-NZ",
    currency: "NZD",
    structured: true,
    head: stylesheet("vanilla-cookieconsent/dist/cookieconsent.css"),
    buy: (p) =>
      `<p>Soy wax, 50 hours. This site is protected by reCAPTCHA.</p><div class="elementor-widget-container"><div class="elementor-button" id="atc" data-id="${p.id}" style="display:inline-block;padding:14px 40px;background:#222;color:#fff;cursor:pointer"><span>Add to cart</span></div></div><p id="done"></p>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<script type="lazyloadscript" data-src="/assets/app.js"></script><script>var started;['mousemove','keydown','touchstart','wheel'].forEach(function(type){addEventListener(type,function(){if(started)return;started=true;document.querySelectorAll('[type=lazyloadscript]').forEach(function(held){var s=document.createElement('script');s.src=held.dataset.src;held.replaceWith(s)})},{passive:true})})</script>`,
  }),
};
