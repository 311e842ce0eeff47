import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    tolle: ["Tollekniv i valbjørk", 1290],
    spikke: ["Spikkekniv", 690],
    speider: ["Speiderkniv", 590],
  }),
  solution: ["article a", "#buy button", see("text=Handlekurven er tom")],
  routes: storefront({
    name: "Morgedal Kniv",
    locale: "nb-NO",
    currency: "NOK",
    structured: true,
    routes: (site) => ({ "POST /cart/add": ({ data }) => site.shop.dropAdd(data.id, redirect("/cart")) }),
  }),
};
