import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { dulce: ["Pimentón dulce", 4.8], picante: ["Pimentón picante", 4.8], agridulce: ["Pimentón agridulce", 5.2] },
    { options: { formato: ["Lata 75 g", "Lata 175 g", "Saco 500 g"] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice:has-text('175')",
    "#buy > button",
    ".swal2-confirm",
    "main a.button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Secadero La Vera",
    locale: "es-ES",
    currency: "EUR",
    paths: { cart: "/cesta", checkout: "/pedido" },
    head: stylesheet("choices.js/public/assets/styles/choices.min.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="formato">Formato</label><select id="formato" name="formato"><option value="">Elige formato</option>${optionTags(p.options.formato)}</select><button>¡Lo quiero!</button>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
