// PrimeVue: a select button and a drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".p-togglebutton", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "tra-sen-uop-bong": ["Trà sen ướp bông", 450000], "tra-nhai": ["Trà nhài", 180000] },
    { options: { goi: ["100g", "200g"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/v2/catalog",
        cart: "/store/v2/basket",
        add: "/store/v2/basket/lines",
        checkout: "/store/v2/checkout",
        order: "/store/v2/complete",
      },
      280,
    ),
    "GET /*": () => page({ title: "Trà Sen Tây Hồ", lang: "vi-VN", css: "", head: APP }),
  }),
};
