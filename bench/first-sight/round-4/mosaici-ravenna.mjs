// Refusal: a cached form token is always out of date.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("[role=alert]")],
  products: catalog({ kit: ["Kit mosaico Colomba", 48], tessere: ["Tessere in smalto", 22] }),
  routes: storefront({
    name: "Mosaici Ravenna",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            '<div role="alert" class="message-error">Impossibile aggiungere il prodotto al carrello: chiave del modulo non valida.</div>',
          ),
        ),
    }),
  }),
};
