import { APP, catalog, optionTags, pick, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { aperto: ["Zoccolo aperto", 44], chiuso: ["Zoccolo chiuso", 52], feltro: ["Zoccolo con feltro", 58] },
    { options: { numero: ["38", "40", "42"] } },
  ),
  solution: ["article a", pick("select", "40"), "#buy button", see("text=Impossibile aggiungere")],
  routes: storefront({
    name: "Zoccoli della Carnia",
    locale: "it-IT",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><label>Numero <select name="numero" required><option value="">Scegli</option>${optionTags(product.options.numero)}</select></label></p><p>Disponibile</p><button>Aggiungi al carrello</button>`,
      ),
    routes: (site) => ({
      "POST /cart/add": ({ data }) =>
        site.shop.dropAdd(data.id, status(500, { error: "Unknown column 'id_customization'" })),
    }),
  }),
};
