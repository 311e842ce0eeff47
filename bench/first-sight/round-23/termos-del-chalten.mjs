// A PrimeVue shop with a segmented capacity choice and a cart dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Ver producto",
    "button:has-text('1 litro')",
    "text=Agregar al carrito",
    "text=Iniciar compra",
    see("#dni"),
  ],
  products: catalog(
    { "termo-fitz-roy": ["Termo Fitz Roy", 58900], "termo-laguna": ["Termo Laguna", 44500] },
    { options: { capacidad: ["750 ml", "1 litro"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/productos",
        cart: "/api/carrito",
        add: "/api/comprar",
        checkout: "/api/checkout/v3/start",
        order: "/api/checkout/v3/finish",
      },
      400,
    ),
    "GET /*": () => page({ title: "Termos del Chaltén", lang: "es-AR", head: APP, css: "label{display:block}" }),
  }),
};
