// Error: the checkout button's own handler reads a setting that is missing, and throws before it goes anywhere.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /publishableKey/,
  solution: ["article a", "#buy button", "text=Check out", "text=Check out", see("text=Subtotal")],
  products: catalog({ leash: ["Reflective Rope Leash", 26], bowl: ["Slow Feeder Bowl", 19] }),
  routes: storefront({
    name: "Bright Paws",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
    structured: true,
    paths: { list: "/dog", product: "/dog/:id" },
    cart: (s) =>
      `${s.lines()}<p>Taxes and shipping are calculated at the next step.</p><button id="go" class="btn filled">Check out</button><script>window.settings={};go.addEventListener("click",()=>{location="/checkout?key="+settings.payments.publishableKey})</script>`,
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
