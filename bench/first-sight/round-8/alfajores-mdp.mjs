// The checkout's page prints a shortcode whose plugin is switched off.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=woocommerce_checkout")],
  products: catalog({ docena: ["Docena de chocolate", 16000], conitos: ["Conitos", 9000] }),
  routes: storefront({
    name: "Alfajores del Puerto",
    locale: "es-AR",
    currency: "ARS",
    paths: { cart: "/carrito/", checkout: "/finalizar-compra/" },
    routes: (s) => ({
      "GET /finalizar-compra/": () =>
        s.view("Finalizar compra", "<h1>Finalizar compra</h1><p>[woocommerce_checkout_pro]</p>"),
    }),
  }),
};
