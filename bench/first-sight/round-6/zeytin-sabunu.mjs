// The select's name no longer matches the server's, so a chosen size is never seen.
import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "add",
  solution: ["article a", pick("#gramaj", "150 g"), "#buy button", see("[role=alert]")],
  products: catalog(
    { defne: ["Defne Sabunu", 120], bittim: ["Bıttım Sabunu", 110] },
    { options: { boy: ["150 g", "300 g"] } },
  ),
  routes: storefront({
    name: "Defne Sabunevi",
    locale: "tr-TR",
    currency: "TRY",
    buy: (p, s) => s.addForm(p, `${dropdown("gramaj", "Gramaj", p.options.boy)}<button>Sepete Ekle</button>`),
  }),
};
