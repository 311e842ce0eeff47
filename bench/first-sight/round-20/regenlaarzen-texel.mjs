// The form's size field was renamed and the server was not: every choice is refused with a 422.
import { catalog, optionTags, pick, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tegel a", pick("#maat", "40"), "#buy button", see("[role=alert]")],
  products: catalog(
    { wadloper: ["Wadloper laars", 69.95], duinlaars: ["Korte duinlaars", 49.95] },
    { options: { maat: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Laarzen van Texel",
    locale: "nl-NL",
    currency: "EUR",
    paths: { product: "/laarzen/:id", cart: "/winkelwagen", add: "/winkelwagen/regel" },
    words: { choose: "Dit product kan niet worden toegevoegd: ongeldige variant." },
    card: (p, s) =>
      `<div class="tegel">${picture(p)}<h2><a href="${s.link(p)}">${p.name}</a></h2><data value="${p.price}">${s.price(p.price)}</data></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="maat">Schoenmaat</label> <select id="maat" name="options[size]" required><option value="">Kies je maat</option>${optionTags(p.options.maat)}</select> <button>In winkelwagen</button>`,
      ),
  }),
};
