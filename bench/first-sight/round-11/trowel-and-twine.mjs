// An Alpine drawer with a terms box that unlocks its checkout button.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "#terms",
    "#drawer [name=checkout]",
    see("[name=street]"),
  ],
  products: catalog({ hori: ["Hori Hori Knife", 28], dibber: ["Oak Dibber", 12] }),
  routes: storefront({
    name: "Trowel and Twine",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    added: (s) => s.shop.cart,
    buy: (p, s) => s.addForm(p, `<button>Add to basket</button>`),
    end: () =>
      `<aside id="drawer" x-data="{open:false,ok:false,cart:{lines:[]}}" x-show="open" @added.window="cart=$event.detail;open=true" style="display:none;position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006"><button @click="open=false" aria-label="Close">×</button><h2>Your basket</h2><template x-for="l in cart.lines"><p x-text="l.quantity+' × '+l.name"></p></template><form method="post" action="/cart"><p><label><input id="terms" type="checkbox" x-model="ok"> I agree with the terms and conditions</label></p><button name="checkout" :disabled="!ok">Check out</button></form></aside>`,
    routes: () => ({ "POST /cart": () => redirect("/checkout") }),
  }),
};
