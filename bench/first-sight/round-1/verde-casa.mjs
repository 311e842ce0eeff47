// PrimeVue in Italian: reads and writes are all POSTs to one GraphQL address, and the cart is a popover.
import { APP, page, see } from "../kit/index.ts";

const options = { height: ["40 cm", "80 cm"], pot: ["Terracotta", "Ceramica bianca"] };
export default {
  expected: "works",
  solution: [
    "text=Scopri",
    "text=40 cm",
    "text=Scegli il vaso",
    "text=Terracotta",
    "text=Aggiungi al carrello",
    see("text=Ottima scelta"),
    "header button",
    "text=Vai alla cassa",
    see("text=Spedizione"),
  ],
  products: [
    { id: "monstera", name: "Monstera Deliciosa", price: 39, options },
    { id: "ficus", name: "Ficus Lyrata", price: 54, options },
  ],
  routes(shop) {
    const operations = {
      Plants: () => shop.products,
      ActiveCart: () => shop.cart,
      AddItemToCart: (variables) => shop.add(variables.id, variables) && shop.cart,
      CheckoutDetails: () => shop.count > 0 && shop.checkout(shop.cart),
      PlaceOrder: () => shop.order(true),
    };
    return {
      "POST /graphql": ({ data }) => ({ data: { result: operations[data.operationName](data.variables) } }),
      "GET /*": () => page({ lang: "it", title: "Verde Casa", head: APP, css: "" }),
    };
  },
};
