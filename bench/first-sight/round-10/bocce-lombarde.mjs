// The add's address moved, and the old one answers 405 without a word on the page.
import { APP, catalog, jsonApi, page, status, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /405/,
  solution: ["article a", "#add", wait(700)],
  products: catalog({ "set-da-raffa": ["Set da raffa", 120], pallino: ["Pallino", 6] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      280,
    ),
    "POST /bff/bag/add": ({ data }) => shop.dropAdd(data.id, status(405, { error: "Method Not Allowed" })),
    "GET /*": () => page({ title: "Bocce Lombarde", lang: "it-IT", css: "", head: APP }),
  }),
};
