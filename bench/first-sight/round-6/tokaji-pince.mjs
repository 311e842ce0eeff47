// A SweetAlert2 age question that cannot be dismissed.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swal2-confirm",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ furmint: ["Furmint 2023", 3900], aszu: ["Aszú 5 puttonyos", 12900] }),
  routes: storefront({
    name: "Hegyalja Pince",
    locale: "hu-HU",
    currency: "HUF",
    head: APP,
    paths: { cart: "/kosar", checkout: "/penztar", product: "/borok/:id" },
  }),
};
