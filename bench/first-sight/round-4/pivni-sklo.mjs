// Slim Select, and a cart in numbered steps.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('Chmel')",
    "#buy button",
    "text=Pokračovat v objednávce",
    see("#f-street"),
  ],
  products: catalog(
    { tupl: ["Tuplák broušený", 390], kriga: ["Půllitr s uchem", 149] },
    { options: { dekor: ["Čirý", "Chmel"] } },
  ),
  routes: storefront({
    name: "Pivní sklo",
    locale: "cs-CZ",
    currency: "CZK",
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    paths: { cart: "/kosik", checkout: "/objednavka/krok-2" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="dekor"><option data-placeholder="true" value="">Zvolte dekor</option>${optionTags(p.options.dekor)}</select><button>Vložit do košíku</button><script>new SlimSelect({select:"#buy select"})</script>`,
      ),
    cart: (s) =>
      `<ol><li>Košík<li>Údaje<li>Souhrn</ol>${s.lines()}<a href="/shop">Zpět do obchodu</a> <a href="${s.paths.checkout}">Pokračovat v objednávce</a>`,
  }),
};
