// Lost item: a toast says that it worked, and the cart stays empty.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".notyf__toast"), "header a[href='/cart']", see("text=is leeg")],
  products: catalog({ geel: ["Gele boerenklomp", 34], sleutel: ["Klompje sleutelhanger", 4] }),
  routes: storefront({
    name: "Klompenmakerij Veen",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js") + APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { success: true }) }),
  }),
};
