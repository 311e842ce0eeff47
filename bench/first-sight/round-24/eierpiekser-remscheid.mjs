import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ stahl: ["Eierpiekser Edelstahl", 7.9], koepfer: ["Eierköpfer", 14.9], uhr: ["Eieruhr", 9.9] }),
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    see("text=Ihr Warenkorb ist leer"),
  ],
  routes: storefront({
    name: "Küchenhelfer Remscheid",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(data.id, status(500, { error: "SQLSTATE[HY000]: table cart is full" })),
    }),
  }),
};
