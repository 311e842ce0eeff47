// A Dawn-like theme: pills outside the form, a quantity stepper, and a notification under the header.
import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "fieldset label >> nth=1",
    "#buy button",
    "#cart-notification [name=checkout]",
    see("[name=street]"),
  ],
  products: catalog({ bait: ["Bait Net", 69], mullet: ["Mullet Net", 119] }, { options: { radius: ["6 ft", "8 ft"] } }),
  routes: storefront({
    name: "Gulf Cast Nets",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    added: (s) => s.shop.cart,
    css: "fieldset label{border:1px solid;border-radius:20px;padding:8px 18px}:checked+label{background:#111;color:#fff}#cart-notification{position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:24px}",
    buy: (p, s) =>
      `<fieldset><legend>Radius</legend>${each(p.options.radius, (v, i) => `<input class="sr-only" form="buy" type="radio" id="r${i}" name="radius" value="${v}"${i ? "" : " checked"}><label for="r${i}">${v}</label>`)}</fieldset><p><button type="button" aria-label="Decrease quantity" onclick="qty.stepDown()">−</button><input id="qty" form="buy" name="quantity" type="number" min="1" value="1"><button type="button" aria-label="Increase quantity" onclick="qty.stepUp()">+</button></p>${s.addForm(p)}`,
    end: () =>
      `<div id="cart-notification" role="dialog" aria-label="Item added to your cart" hidden><h2>Item added to your cart</h2><a href="/cart">View cart</a><form action="/cart" method="post"><button name="checkout">Check out</button></form></div>`,
    routes: () => ({ "POST /cart": () => redirect("/checkout") }),
  }),
};
