// The firewall refuses the add, and the button spins for ever.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=A adicionar")],
  products: catalog({ soco: ["Socos de couro", 49], chinela: ["Chinelas", 38] }),
  routes: storefront({
    name: "Tamancaria",
    locale: "pt-PT",
    currency: "EUR",
    head: APP,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(403, "<h1>Not Acceptable</h1>")),
    }),
  }),
};
