// The checkout's session fails, and its spinner never ends.
import { APP, catalog, jsonApi, page, see, status, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /502/,
  solution: ["article a", "#add", "#next", see("progress"), wait(600)],
  products: catalog({ "berimbau-gunga": ["Berimbau gunga", 260], caxixi: ["Caxixi", 35] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      600,
    ),
    "GET /bff/session": () => status(502, { error: "bad gateway" }),
    "GET /*": () => page({ title: "Berimbau Bahia", lang: "pt-BR", css: "", head: APP }),
  }),
};
