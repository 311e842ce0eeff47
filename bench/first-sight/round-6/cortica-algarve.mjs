// The checkout and the sign-in page redirect to each other without end.
import { catalog, redirect, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", wait(1000)],
  products: catalog({ mala: ["Mala de cortiça", 54], carteira: ["Carteira", 19] }),
  routes: storefront({
    name: "Cortiça do Algarve",
    locale: "pt-PT",
    currency: "EUR",
    routes: () => ({
      "GET /checkout": () => redirect("/conta/entrar"),
      "GET /conta/entrar": () => redirect("/checkout"),
    }),
  }),
};
