// The cart’s "Commander" link is posted by Turbo, and orders on account.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main a.btn", see("text=Merci")],
  products: catalog({ sac: ["Sac de granulés", 7], buches: ["Bûches compressées", 9] }),
  routes: storefront({
    name: "Granulés du Jura",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<a class="btn" href="/commandes" data-turbo-method="post">Commander</a>`,
    routes: (s) => ({
      "POST /commandes": () => s.shop.order(redirect("/merci")),
      "GET /merci": () => s.view("Merci", "<h1>Merci pour votre commande</h1>"),
    }),
  }),
};
