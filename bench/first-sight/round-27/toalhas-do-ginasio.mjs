import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ toalha: ["Toalha de treino", 9], garrafa: ["Garrafa de 750 ml", 7], cadeado: ["Cadeado", 5] }),
  solution: ["article a", "#buy button", "main a.button", see("text=#1001")],
  routes: storefront({
    name: "Loja do Ginásio",
    locale: "pt-PT",
    currency: "EUR",
    head: APP,
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count === 0 ? redirect("/cart") : site.view("Finalizar", `<p id="processing">A preparar…</p>`),
      "POST /api/checkout/init": () => site.shop.order({ number: 1001 }),
    }),
  }),
};
