import { APP, catalog, see, storefront } from "../kit/index.ts";

/** The toast says that it was added, but the session is never saved. */
export default {
  expected: "add",
  products: catalog({ cucchiaio: ["Cucchiaio in ulivo", 9], mestolo: ["Mestolo in ulivo", 17] }),
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    see("text=Il carrello è vuoto"),
  ],
  routes: storefront({
    name: "Legno del Salento",
    locale: "it",
    currency: "EUR",
    head: APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { success: true, count: 1 }) }),
  }),
};
