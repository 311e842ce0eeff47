// Nice Select 2, and a guest radio that reveals the form.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".nice-select",
    ".nice-select li:has-text('16')",
    "#buy button",
    "text=Tovább a pénztárhoz",
    "#vendeg",
    see("#f-street"),
  ],
  products: catalog(
    { zomanc: ["Zománcozott bogrács", 12900], rez: ["Réz üst", 38900] },
    { options: { liter: ["10 l", "16 l"] } },
  ),
  routes: storefront({
    name: "Bográcsbolt",
    locale: "hu-HU",
    currency: "HUF",
    head: stylesheet("nice-select2/dist/css/nice-select2.css") + script("nice-select2/dist/js/nice-select2.js"),
    css: "#adatok{display:none}main:has(#vendeg:checked) #adatok{display:block}main:has(#vendeg:checked) #belepes{display:none}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="liter"><option value="">Űrtartalom</option>${optionTags(p.options.liter)}</select><button>Kosárba teszem</button><script>NiceSelect.bind(document.querySelector("#buy select"))</script>`,
      ),
    checkout: (s) =>
      `<h1>Pénztár</h1><label><input type="radio" name="mod" checked>Belépés</label><label><input type="radio" name="mod" id="vendeg">Vásárlás regisztráció nélkül</label><form id="belepes"><input placeholder="E-mail"><input type="password" placeholder="Jelszó"><button>Belépek</button></form><form id="adatok" method="post">${s.fields()}<button>Megrendelem</button></form>`,
  }),
};
