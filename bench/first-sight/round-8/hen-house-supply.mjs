// Alpine with a store: a floating basket button opens a panel, and the header has no basket at all.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#fab", "#tray a", see("#f-street")],
  products: catalog({ feeder: ["Treadle Feeder", 74], drinker: ["Galvanised Drinker", 28] }),
  routes: storefront({
    name: "Henhouse Supply",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    cartLink: () => "",
    buy: (p) => `<div id="buy" x-data><button @click="$store.basket.add('${p.id}')">I’ll take it</button></div>`,
    added: (s) => s.shop.cart,
    end: (s) =>
      `<script type="application/json" id="state">${JSON.stringify(s.shop.cart)}</script><div x-data="{open:false}" style="position:fixed;right:24px;bottom:24px"><div id="tray" x-show="open" style="background:#fff;border:1px solid;padding:20px"><template x-for="l in $store.basket.cart.lines"><p x-text="l.quantity+' × '+l.name"></p></template><a href="/checkout">Continue to delivery</a></div><button id="fab" x-show="$store.basket.cart.count" @click="open=!open" x-text="'Basket · '+$store.basket.cart.count"></button></div>`,
  }),
};
