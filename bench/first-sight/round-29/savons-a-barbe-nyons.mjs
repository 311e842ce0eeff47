import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    cade: ["Savon à barbe au cade", 12],
    lavande: ["Savon à barbe à la lavande", 12],
    bol: ["Bol en olivier", 24],
  }),
  solution: [
    "article a",
    "#buy button",
    see(".notyf__message"),
    "header a[href='/cart']",
    see("text=Votre panier est vide"),
  ],
  routes: storefront({
    name: "Savonnerie des Baronnies",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    structured: true,
    routes: ({ shop }) => ({ "POST /cart/add": ({ data }) => shop.dropAdd(data.id, { success: true }) }),
  }),
};
