// A read-only database after a failover: the add comes back to the product with a UIkit alert.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".uk-alert-danger")],
  products: catalog({ pastore: ["Pastore in terracotta", 45], capanna: ["Capanna in sughero", 120] }),
  routes: storefront({
    name: "Presepi San Gregorio",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<div class="uk-alert uk-alert-danger">Impossibile aggiungere il prodotto al carrello in questo momento.</div>`,
          ),
        ),
    }),
  }),
};
