// Chakra UI in Mexican Spanish: a menu for the size, a number input, and a popover that previews the cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Elige tu tamaño",
    "[role=menuitemradio]:has-text('Matrimonial')",
    "text=Agregar a la bolsa",
    "text=Ir a mi bolsa",
    "text=Continuar con la compra",
    see("[name=street]"),
  ],
  products: catalog(
    { yucateca: ["Hamaca yucateca de nylon", 1450], silla: ["Silla hamaca", 980] },
    { options: { tamano: ["Individual", "Matrimonial"] } },
  ),
  routes: storefront({
    name: "Hamacas Mérida",
    locale: "es-MX",
    currency: "MXN",
    head: APP,
    paths: {
      list: "/catalogo",
      product: "/catalogo/:id",
      add: "/api/bolsa",
      cart: "/bolsa",
      checkout: "/compra/envio",
    },
    words: { cart: "Mi bolsa", empty: "Tu bolsa está vacía", checkout: "Continuar con la compra" },
    buy: (p) => `<p>Hasta 6 meses sin intereses</p><div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
  }),
};
