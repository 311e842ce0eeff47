// A cached page carries a stale token, and every add is refused.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Page Expired")],
  products: catalog({ sturz: ["Sturzglas 6er", 11.9], tulpe: ["Tulpenglas 6er", 13.9] }),
  routes: storefront({
    name: "Vorratskammer",
    locale: "de-DE",
    currency: "EUR",
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="_token" value="Yx81kPq0"><button>In den Warenkorb</button>`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(419, "<h1>419 | Page Expired</h1>")),
    }),
  }),
};
