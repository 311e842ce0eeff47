// Dead control: in Dutch, the button's Alpine directive is there, and Alpine is no longer loaded.
import { catalog, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "text=In winkelmand", wait(300)],
  products: catalog({ linnen: ["Gewassen linnen, coupon 2 m", 39], rib: ["Ribfluweel, coupon 2 m", 28] }),
  routes: storefront({
    name: "De Stoffenzolder",
    locale: "nl-NL",
    currency: "EUR",
    structured: true,
    buy: (p) =>
      `<div x-data="productForm('${p.id}')"><p>Op voorraad, morgen in huis</p><button type="button" @click="addToCart()">In winkelmand</button></div>`,
  }),
};
