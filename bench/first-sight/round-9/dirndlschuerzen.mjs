// A native dialog asks for the delivery country on the first visit.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "dialog button",
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ seidenschurze: ["Seidenschürze", 129], baumwollschurze: ["Baumwollschürze", 69] }),
  routes: storefront({
    name: "Trachtenstube",
    locale: "de-CH",
    currency: "CHF",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    end: () =>
      `<dialog><form method="dialog"><h2>Wohin dürfen wir liefern?</h2><select aria-label="Land"><option>Schweiz</option><option>Liechtenstein</option></select> <button>Weiter zum Shop</button></form></dialog><script>if(!localStorage.land){const d=document.querySelector("dialog");d.onclose=()=>localStorage.land="CH";d.querySelector("button").onclick=d.onclose;d.showModal()}</script>`,
  }),
};
