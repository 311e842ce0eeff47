// Klaro's notice, and terms to tick in the cart.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "#tos",
    "main form button",
    see("input[name*=postcode]"),
  ],
  products: catalog({ haselstock: ["Haselstock", 39], stocknagel: ["Stocknagel", 4] }),
  routes: storefront({
    name: "Stockmacherei Ennstal",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      list: "/navigation/main",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-box"><a href="${s.link(p)}" title="${p.name}">${picture(p)}</a><p class="product-name">${p.name}</p><p class="product-price">${s.price(p.price)}*</p></div>`,
    head: `<script>var klaroConfig={lang:'de',services:[{name:'matomo',purposes:['analytics']}]};document.addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')})</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cart: (s) =>
      `${s.lines()}<form action="/checkout/register"><p><label><input type="checkbox" id="tos" required> Ich habe die AGB gelesen</label></p><button>Zur Kasse</button></form>`,
  }),
};
