// Choices.js for the kind, and a Toastify toast that is itself the link to the cart.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".choices",
    ".choices__item--choice[data-value=Kuivattu]",
    "#buy button",
    ".toastify",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { koivu: ["Koivuvihta", 12], tammi: ["Tammivihta", 16] },
    { options: { tyyppi: ["Kuivattu", "Pakastettu"] } },
  ),
  routes: storefront({
    name: "Vihtapaja",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    paths: { cart: "/ostoskori", checkout: "/tilaus" },
    words: { checkout: "Tilaamaan" },
    buy: (p, s) => s.addForm(p, `${dropdown("tyyppi", "Tyyppi", p.options.tyyppi)}<button>Osta</button>`),
    added: (s) => s.shop.cart,
  }),
};
