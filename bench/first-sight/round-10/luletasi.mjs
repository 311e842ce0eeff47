// A firewall rule refuses the add, and a toast reports it.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see(".toastify")],
  products: catalog({ "luletas-biblo": ["Lületaşı Biblo", 650], "luletas-tespih": ["Lületaşı Tespih", 900] }),
  routes: storefront({
    name: "Lületaşı Atölyesi",
    locale: "tr-TR",
    currency: "TRY",
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(406, "<h1>Not Acceptable</h1>")),
    }),
    head: APP,
  }),
};
