// Klaro's notice; the first product is sold out and offers a stock alert.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a[href*=traista]",
    (page) => page.waitForLoadState(),
    "#buy button",
    "button.checkout",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "cerga-din-lana": ["Cergă din lână", 690], "traista-tesuta": ["Traistă țesută", 120] }).map(
    (p, i) => (i === 0 ? { ...p, soldOut: true } : p),
  ),
  routes: storefront({
    name: "Cergi de Săpânța",
    locale: "ro-RO",
    currency: "RON",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" class="action primary checkout" onclick="location.href='${s.paths.checkout}'">${s.words.checkout}</button>`,
    head: `<script>var klaroConfig={lang:"ro",services:[{name:"analiza",purposes:["analytics"],callback(yes){if(yes)fetch("/_answered/cookies")}}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    buy: (p, s) =>
      p.soldOut
        ? `<p>Stoc epuizat</p><form method="post" action="/newsletter"><input type="email" name="email" placeholder="E-mail"><button>Anunță-mă</button></form>`
        : s.addForm(p),
  }),
};
