import { APP, catalog, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    eiken: ["Eiken voetenstoof", 49],
    grenen: ["Grenen voetenstoof", 35],
    test: ["Aardewerk testje", 12],
  }),
  solution: ["article a", "#buy button", see(".swal2-error")],
  routes: storefront({
    name: "Het Stovenhuis",
    locale: "nl-NL",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="_token" value="cached-81c0"><button>In winkelwagen</button>`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(419, { message: "CSRF token mismatch." })),
    }),
  }),
};
