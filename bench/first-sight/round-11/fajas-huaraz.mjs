// Choices.js for the colour, and a SweetAlert2 question after the add.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".choices",
    ".choices__item--choice[data-value=Rojo]",
    "#buy button",
    ".swal2-confirm",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { faja: ["Faja tejida", 65], chullo: ["Chullo de alpaca", 48] },
    { options: { color: ["Rojo", "Añil", "Crudo"] } },
  ),
  routes: storefront({
    name: "Telares Huaraz",
    locale: "es-PE",
    currency: "PEN",
    head: APP,
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="color"><option value="">Elige un color</option>${optionTags(p.options.color)}</select><button>Lo quiero</button>`,
      ),
  }),
};
