// Two selects, of which the second is filled once the first is chosen.
import { APP, catalog, optionTags, pause, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    pick("[name=talla]", "58"),
    pick("[name=cinta]", "Negra"),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { fino: ["Sombrero fino", 1450], campo: ["Sombrero de campo", 690] },
    { options: { talla: ["56", "58"], cinta: ["Negra", "Café"] } },
  ),
  routes: storefront({
    name: "Sombreros de Jipijapa",
    locale: "es-MX",
    currency: "MXN",
    head: APP,
    structured: true,
    words: { cart: "Carrito", checkout: "Finalizar compra" },
    paths: { product: "/producto/:id", cart: "/carrito", checkout: "/finalizar-compra" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="variations"><tr><th>Talla<td><select name="talla" required><option value="">Elige</option>${optionTags(p.options.talla)}</select><tr><th>Cinta<td><select name="cinta" required disabled></select></table><button class="single_add_to_cart_button">Agregar al carrito</button>`,
      ),
    routes: (s) => ({
      "GET /cintas": () =>
        pause(500).then(() => `<option value="">Elige</option>${optionTags(s.shop.products[0].options.cinta)}`),
    }),
  }),
};
