// Error: the add's handler calls jQuery by a name that a plug-in has taken away.
import { catalog, script, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /is not a function/,
  solution: ["article a", "text=Add to basket", wait(300)],
  products: catalog({ reeds: ["Alto Sax Reeds, box of 10", 27], oil: ["Valve Oil", 7] }),
  routes: storefront({
    name: "Brass & Reed",
    locale: "en-IE",
    currency: "EUR",
    head: `${script("jquery/dist/jquery.min.js")}<script>jQuery.noConflict()</script>`,
    words: { cart: "Basket" },
    buy: (p) =>
      `<p>In stock</p><button id="button-cart" onclick="$('#button-cart').prop('disabled',true);$.post('/cart/add',{id:'${p.id}'})">Add to basket</button>`,
  }),
};
