// A Klaro notice, and terms to be ticked in the cart.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#terms",
    "#go",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "fldeboller-6-stk": ["Flødeboller 6 stk", 129], marcipanbrd: ["Marcipanbrød", 45] }),
  routes: storefront({
    name: "Bollehuset",
    locale: "da-DK",
    currency: "DKK",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    head: `<script>var klaroConfig={lang:"da",services:[{name:"statistik",purposes:["analytics"],callback(yes){if(yes)fetch("/_answered/cookies")}}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cart: (s) =>
      `${s.lines()}<form action="${s.paths.checkout}"><p><label><input id="terms" type="checkbox" required> Jeg accepterer handelsbetingelserne</label></p><button id="go">${s.words.checkout}</button></form>`,
  }),
};
