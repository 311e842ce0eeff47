// A toast reports success, but the cart stays empty.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".notyf__toast"), "header a[href='/cart']", see("text=jest pusty")],
  products: catalog({ wisior: ["Wisior z bursztynem", 180], kolczyki: ["Kolczyki", 120] }),
  routes: storefront({
    name: "Bursztynowa Pracownia",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("notyf/notyf.min.css") + APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { ok: true }) }),
  }),
};
