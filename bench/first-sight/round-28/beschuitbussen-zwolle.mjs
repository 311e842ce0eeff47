import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "bus-met-lift": ["Beschuitbus met lift", 16.95], "bus-emaille": ["Emaille beschuitbus", 24.95] },
    { options: { dessin: ["Delfts blauw", "Rode stip", "Effen crème"] } },
  ),
  routes: storefront({
    name: "De Beschuitbus",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/bewaren", cart: "/winkelmand", checkout: "/bestellen/gegevens" },
    head:
      stylesheet("tom-select/dist/css/tom-select.default.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      script("htmx.org/dist/htmx.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="dessin">Dessin</label><select id="dessin" name="dessin" required><option value="">Maak een keuze…</option>${optionTags(p.options.dessin)}</select><p>Voor 22:00 besteld, morgen in huis</p><button>In winkelmandje</button>`, 'hx-post="/cart/add" hx-target="#melding" hx-disabled-elt="find button"')}<div id="melding" aria-live="polite"></div><script>new TomSelect("#dessin", { controlInput: null });</script>`,
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span><p>Goede keuze! Het zit in je mandje.</p><a href="/winkelmand">Bekijk mandje</a>`,
    cart: (s) => `${s.lines()}<button hx-get="/bestellen/start" hx-target="main">Ik ga bestellen</button>`,
    routes: (s) => ({
      "GET /bestellen/start": () =>
        `<h1>Hoe wil je bestellen?</h1><form action="${s.paths.checkout}"><p><label><input type="radio" name="klant" value="particulier" required> Particulier</label></p><p><label><input type="radio" name="klant" value="zakelijk"> Zakelijk</label></p><button>Doorgaan</button></form>`,
    }),
  }),
  solution: [
    "text=Beschuitbus met lift",
    ".ts-control",
    ".option:text('Rode stip')",
    "#buy button",
    "text=Bekijk mandje",
    "text=Ik ga bestellen",
    "text=Particulier",
    "text=Doorgaan",
    see("#f-email"),
  ],
};
