// React-Bootstrap: a dropdown and an off-canvas.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".dropdown-toggle", ".dropdown-item", "#add", "#next", see("main input[name*=postcode]")],
  products: catalog(
    { "tuque-en-merinos": ["Tuque en mérinos", 45], mitaines: ["Mitaines", 39] },
    { options: { taille: ["Enfant", "Adulte"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      { catalog: "/bff/items", cart: "/bff/bag", add: "/bff/bag/add", checkout: "/bff/session", order: "/bff/payment" },
      280,
    ),
    "GET /*": () =>
      page({
        title: "Tuques du Nord",
        lang: "fr-CA",
        css: "",
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
      }),
  }),
};
