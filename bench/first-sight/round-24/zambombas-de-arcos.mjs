import { catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { barro: ["Zambomba de barro", 32], infantil: ["Zambomba infantil", 14], pandero: ["Pandero", 24] },
    { options: { color: ["Natural", "Pintada"] } },
  ),
  solution: ["article a", pick("[name=color]", "Natural"), "#buy button", see("text=Tu cesta está vacía")],
  routes: storefront({
    name: "Zambombas de Arcos",
    locale: "es-ES",
    currency: "EUR",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Acabado <select name="color" required><option value="">Elige</option>${optionTags(p.options.color)}</select></label></p><button>Añadir a la cesta</button>`,
      ),
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, redirect("/cart")) }),
  }),
};
