import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    barro: ["Mantequera de barro", 19],
    cristal: ["Mantequera de cristal", 15],
    madera: ["Mantequera de enebro", 27],
  }),
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    see("text=Tu cesta está vacía"),
  ],
  routes: storefront({
    name: "Mantequeras de Soria",
    locale: "es-ES",
    currency: "EUR",
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js") + APP,
    routes: (site) => ({ "POST /cart/add": ({ data }) => site.shop.dropAdd(data.id, { success: true }) }),
  }),
};
