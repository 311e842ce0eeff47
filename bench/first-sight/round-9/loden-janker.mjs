// Ant Design: radio buttons and a modal.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".ant-radio-button-wrapper",
    "#add",
    ".ant-modal .ant-btn-primary",
    "#next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { walkjanker: ["Walkjanker", 249], lodenweste: ["Lodenweste", 139] },
    { options: { groesse: ["48", "50", "52"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      280,
    ),
    "GET /*": () => page({ title: "Lodenwalke", lang: "de-AT", css: "", head: APP }),
  }),
};
