// Choices.js, and a cart that shares its page with the checkout.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", ".choices", ".choices__item--choice:has-text('32')", "#buy>button", see("#f-street")],
  products: catalog(
    { mes: ["Mesholk i furu", 249], stare: ["Starholk", 329] },
    { options: { hal: ["28 mm", "32 mm"] } },
  ),
  routes: storefront({
    name: "Holkmakarn",
    locale: "sv-SE",
    currency: "SEK",
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    paths: { cart: "/kassa" },
    words: { cart: "Kassa" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="hal" aria-label="Ingångshål"><option value="">Välj ingångshål</option>${optionTags(p.options.hal)}</select><button>Köp</button><script>new Choices("#buy select",{searchEnabled:false})</script>`,
      ),
    cart: (s) =>
      s.shop.checkout(
        `${s.lines()}<form method="post" action="/checkout"><h2>Dina uppgifter</h2>${s.fields()}<button>Slutför köp</button></form>`,
      ),
  }),
};
