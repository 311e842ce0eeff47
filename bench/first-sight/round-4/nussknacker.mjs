// Error: the add answers 500, and the theme's spinner stays.
import { APP, catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".spinner-border")],
  products: catalog({ koenig: ["Nussknacker König", 79], bergmann: ["Räuchermann Bergmann", 45] }),
  routes: storefront({
    name: "Nussknackerstube",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    structured: true,
    paths: { add: "/checkout/line-item/add", cart: "/checkout/cart", checkout: "/checkout/register" },
    routes: (s) => ({
      "POST /checkout/line-item/add": ({ data }) =>
        s.shop.dropAdd(data.id, status(500, { errors: [{ title: "Internal Server Error" }] })),
    }),
  }),
};
