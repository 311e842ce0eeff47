// Unpoly validates the size on the server, which draws the form again with its button.
import { catalog, each, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

const form = (p, s, size) =>
  s.addForm(
    p,
    `<label>Veľkosť <select id="velkost" name="velkost" up-validate="#buy"><option value="">Vyberte</option>${each(p.options.velkost, (v) => `<option${v === size ? " selected" : ""}>${v}</option>`)}</select></label>${size ? "<p>Na sklade</p><button>Vložiť do košíka</button>" : "<p>Najprv zvoľte veľkosť</p>"}`,
  );

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    pick("#velkost", "30"),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { biele: ["Cvičky biele", 11], modre: ["Cvičky modré", 11] },
    { options: { velkost: ["28", "30", "32"] } },
  ),
  routes: storefront({
    name: "Cvičky z Partizánskeho",
    locale: "sk-SK",
    currency: "EUR",
    head: [stylesheet("unpoly/unpoly.min.css"), script("unpoly/unpoly.min.js")].join(""),
    buy: (p, s) => form(p, s),
    routes: (s) => ({
      "POST /cart/add": (visit) =>
        visit.headers["x-up-validate"] ? form(s.shop.product(visit.data.id), s, visit.data.velkost) : s.add(visit),
    }),
  }),
};
