// The checkout is a white page: PHP runs out of memory and answers 500 with nothing.
import { catalog, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", wait(800)],
  products: catalog({ oscypiorka: ["Forma do oscypka", 120], czerpak: ["Czerpak", 160] }),
  routes: storefront({
    name: "Góralskie Formy",
    locale: "pl-PL",
    currency: "PLN",
    paths: { checkout: "/zamowienie", cart: "/koszyk" },
    routes: () => ({ "GET /zamowienie": () => status(500, " ") }),
  }),
};
