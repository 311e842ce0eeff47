// Osano's cookie bar.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".checkout-button",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "boros-kulacs": ["Bőrös kulacs", 14900], "karikas-ostor": ["Karikás ostor", 32000] }),
  routes: storefront({
    name: "Csikós Kulacs",
    locale: "hu-HU",
    currency: "HUF",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    head: stylesheet("cookieconsent/build/cookieconsent.min.css") + script("cookieconsent/build/cookieconsent.min.js"),
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#222'},button:{background:'#fc0'}},content:{message:'Az oldal sütiket használ.',dismiss:'Elfogadom',link:'Részletek',href:'/info/about'},onStatusChange:()=>fetch('/_answered/cookies')})</script>`,
  }),
};
