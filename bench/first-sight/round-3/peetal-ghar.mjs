// Naive UI in Hindi: radio buttons, and a dialog after the add that leads to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".n-card a",
    ".n-radio-button:has-text('बड़ा')",
    "text=कार्ट में डालें",
    "text=कार्ट देखें",
    "text=चेकआउट करें",
    see("text=पिन कोड"),
  ],
  products: catalog(
    { diya: ["पीतल का अखंड दीया", 799], ghanti: ["पीतल की पूजा घंटी", 449] },
    { options: { size: ["छोटा", "बड़ा"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/products",
      cart: "/rest/cart",
      add: "/rest/cart/add",
      checkout: "/rest/checkout",
      order: "/rest/order",
    }),
    "GET /*": () => page({ title: "पीतल घर", lang: "hi", head: APP, css: "" }),
  }),
};
