// The cart service is down, and a React-Bootstrap alert says so.
import { APP, catalog, jsonApi, page, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#add", see(".alert")],
  products: catalog({ "jaskorg-rund": ["Jäskorg rund", 199], "jaskorg-oval": ["Jäskorg oval", 219] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      120,
    ),
    "POST /bff/bag/add": ({ data }) => shop.dropAdd(data.id, status(503, { error: "unavailable" })),
    "GET /*": () =>
      page({
        title: "Jäskorgen",
        lang: "sv-SE",
        css: "",
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
      }),
  }),
};
