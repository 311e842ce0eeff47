// MUI in Hindi: an autocomplete for the pack, an optional PIN code, and an add that turns into "go to cart".
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "[role=option]",
    "text=कार्ट में डालें",
    "text=कार्ट पर जाएं",
    "text=आगे बढ़ें",
    see("[name=mobile]"),
  ],
  products: catalog(
    { garam: ["शाही गरम मसाला", 180], haldi: ["लाकाडोंग हल्दी", 220] },
    { options: { pack: ["100 ग्राम", "250 ग्राम"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/listing",
      cart: "/api/viewcart",
      add: "/api/cart",
      checkout: "/api/address",
      order: "/api/place",
    }),
    "GET /*": () => page({ title: "मसाला घर", lang: "hi", head: APP }),
  }),
};
