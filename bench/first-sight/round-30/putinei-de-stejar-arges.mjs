import { catalog, optionTags, pick, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { putinei: ["Putinei de stejar", 260], butoias: ["Butoiaș pentru murături", 320] },
    { options: { capacitate: ["5 l", "10 l"] } },
  ),
  solution: ["article a", pick("[name=attribute_capacitate]", "5 l"), "#buy button", see("[role=alert]")],
  routes: storefront({
    name: "Dogăria Argeș",
    locale: "ro-RO",
    currency: "RON",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Capacitate <select name="attribute_capacitate">${optionTags(p.options.capacitate)}</select></label><button>Adaugă în coș</button>`,
      ),
  }),
};
