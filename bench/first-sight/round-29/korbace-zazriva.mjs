import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ udene: ["Korbáčiky údené 500 g", 9.9], parenica: ["Parenica", 3.2] }),
  solution: ["article a", "#buy button", "main a:has-text('Pokračovať')", see("text=[woocommerce_checkout]")],
  routes: storefront({
    name: "Syráreň Zázrivá",
    locale: "sk-SK",
    currency: "EUR",
    paths: { cart: "/kosik/", checkout: "/pokladna/" },
    routes: (site) => ({
      "GET /pokladna/": () => site.view("Pokladňa", "<h1>Pokladňa</h1><p>[woocommerce_checkout]</p>"),
    }),
  }),
};
