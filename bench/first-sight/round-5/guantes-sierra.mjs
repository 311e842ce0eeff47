// Select2, and a SweetAlert2 question after the add.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results__option >> text=8",
    "#buy button",
    ".swal2-confirm",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { napa: ["Guantes de napa", 42], lana: ["Manoplas de lana", 24] },
    { options: { talla: ["7", "8", "9"] } },
  ),
  routes: storefront({
    name: "Guantes Sierra",
    locale: "es-ES",
    currency: "EUR",
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      APP,
    paths: { cart: "/cesta" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Talla <select name="talla"><option></option>${optionTags(p.options.talla)}</select></label><p><button>Comprar</button></p>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
