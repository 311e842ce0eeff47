import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

/** A Tom Select box, a toast, and terms to accept in the cart. */
export default {
  expected: "works",
  products: catalog(
    { "estera-redonda": ["Estera redonda de esparto", 62], seron: ["Serón leñero", 48] },
    { options: { medida: ["60 cm", "90 cm", "120 cm"] } },
  ),
  solution: [
    "article a",
    ".ts-control",
    ".ts-dropdown [data-value='90 cm']",
    "#buy > button",
    see(".toastify"),
    "header a[href='/cesta']",
    "#condiciones",
    "#tramitar",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Espartería Úbeda",
    locale: "es",
    currency: "EUR",
    paths: { cart: "/cesta", checkout: "/pedido" },
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="medida">Medida</label><select id="medida" name="medida" placeholder="Elige una medida"><option value=""></option>${optionTags(p.options.medida)}</select><br><button>Lo quiero</button>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<form action="/pedido"><p><label><input id="condiciones" type="checkbox" required> He leído y acepto las condiciones de venta</label></p><button id="tramitar">Tramitar pedido</button></form>`,
  }),
};
