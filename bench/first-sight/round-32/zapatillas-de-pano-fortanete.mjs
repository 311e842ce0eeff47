import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { cuadros: ["Zapatilla de cuadros", 19], bota: ["Bota de paño", 26], chinela: ["Chinela de fieltro", 17] },
    { options: { talla: ["38", "40", "42"] } },
  ),
  solution: ["article a", pick("#talla", "40"), "#buy button", see("[role=alert]")],
  routes: storefront({
    name: "Paños del Maestrazgo",
    locale: "es-ES",
    currency: "EUR",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label for="talla">Talla</label> <select id="talla" name="attribute_talla" required><option value="">Elige una opción</option>${optionTags(p.options.talla)}</select></p><button>Añadir a la cesta</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(s.shop.product(data.id), `<p role="alert">Talla es un campo obligatorio.</p>`),
        ),
    }),
  }),
};
