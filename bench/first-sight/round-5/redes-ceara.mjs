// The select has the wrong name, so the server refuses every choice.
import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", pick("#buy select", "Azul"), "#buy button", see("[role=alert]")],
  products: catalog(
    { manta: ["Manta de tear", 139], tapete: ["Tapete listrado", 99] },
    { options: { cor: ["Cru", "Azul"] } },
  ),
  routes: storefront({
    name: "Tear Cearense",
    locale: "pt-BR",
    currency: "BRL",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Cor <select name="attribute_cor">${optionTags(p.options.cor)}</select></label> <button>Comprar</button>`,
      ),
  }),
};
