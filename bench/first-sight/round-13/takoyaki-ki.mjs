// Ant Design's radio buttons and modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    ".ant-radio-button-wrapper",
    "#add",
    ".ant-modal .ant-btn-primary",
    "#next",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1507: ["銅たこ焼き器", 9800], 1508: ["油引き", 480] }, { options: { holes: ["12穴", "18穴"] } }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/ec/products",
        cart: "/ec/cart",
        add: "/ec/cart/items",
        checkout: "/ec/checkout",
        order: "/ec/orders",
      },
      265,
    ),
    "GET /*": () => page({ title: "道具屋筋オンライン", lang: "ja-JP", css: "", head: APP }),
  }),
};
