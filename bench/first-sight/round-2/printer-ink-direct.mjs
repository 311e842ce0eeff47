// A remembered customer: the cart's "Checkout" patches the cart's own address to the state "complete".
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text('Checkout')", see("text=on its way")],
  products: catalog({ k305: ["305XL Black Cartridge", 21.99], c305: ["305XL Colour Cartridge", 24.99] }),
  routes: storefront({
    name: "Ink Direct",
    locale: "en-GB",
    currency: "GBP",
    head: stylesheet("foundation-sites/dist/css/foundation.min.css"),
    paths: { list: "/t/cartridges" },
    cart: (s) =>
      `${s.lines()}<p>Delivering to your usual address.</p><button class="button" onclick="fetch('/api/v2/storefront/cart',{method:'PATCH',headers:{'content-type':'application/json'},body:JSON.stringify({state:'complete'})}).then(()=>this.outerHTML='<h2>Thanks, your ink is on its way</h2>')">Checkout</button>`,
    routes: (s) => ({ "PATCH /api/v2/storefront/cart": () => s.shop.order({ state: "complete" }) }),
  }),
};
