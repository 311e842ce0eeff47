// A PrimeVue app with a select for the size and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".scheda a",
    ".p-select",
    ".p-select-option",
    "[aria-label='Aggiungi al carrello']",
    "[aria-label='Vai alla cassa']",
    see("#cap"),
  ],
  products: catalog(
    { "plaid-spigato": ["Plaid spigato", 129], "plaid-cashmere": ["Plaid in cashmere", 310] },
    { options: { misura: ["130×180", "150×200"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/prodotti",
      cart: "/rest/carrello",
      add: "/rest/carrello/righe",
      checkout: "/rest/cassa",
      order: "/rest/ordini",
    }),
    "GET /*": () => page({ title: "Lanificio Valle Cervo", lang: "it", css: "", head: APP }),
  }),
};
