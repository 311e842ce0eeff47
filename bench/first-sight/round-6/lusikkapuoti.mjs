// A Toastify toast says that it was added, but the session is not kept and the cart is empty.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".toastify"),
    "header a[href='/cart']",
    see("text=on tyhjä"),
  ],
  products: catalog({ kauha: ["Katajakauha", 19], voiveitsi: ["Voiveitsi", 6] }),
  routes: storefront({
    name: "Lusikkapuoti",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { ok: true }) }),
  }),
};
