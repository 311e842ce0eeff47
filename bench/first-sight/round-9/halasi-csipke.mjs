// A MicroModal after the add, with an accessory offered in it.
import { APP, catalog, picture, redirect, see, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#added .to-cart",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: [
    ...catalog({ "csipke-terito": ["Csipke terítő", 18900], "csipke-medal": ["Csipke medál", 7900] }),
    { ...{ id: "doboz", name: "Díszdoboz", price: 990 }, extra: true },
  ],
  routes: storefront({
    name: "Halasi Csipke",
    locale: "hu-HU",
    currency: "HUF",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    css: "#added{display:none;position:fixed;inset:0;background:#0008}#added.is-open{display:grid;place-items:center}",
    added: (s) => s.shop.cart,
    end: (s) =>
      `<div id="added" aria-hidden="true"><div role="dialog" aria-modal="true" style="background:#fff;padding:32px"><h2>A termék a kosárba került</h2><form method="post" action="/ajanlat">Díszdoboz 990 Ft <button>Kosárba</button></form><button data-micromodal-close>Vásárlás folytatása</button> ${toCart(s)}</div></div>`,
    routes: (s) => ({
      "POST /ajanlat": () => {
        s.shop.add("doboz");
        return redirect(s.paths.cart);
      },
    }),
    head: APP,
  }),
};
