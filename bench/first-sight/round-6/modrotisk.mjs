// Tom Select for the pattern, then Shoptet's three steps: cart, carrier and payment, address.
import { APP, catalog, each, optionTags, redirect, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;
const radios = (name, legend, values) =>
  `<fieldset><legend>${legend}</legend>${each(values, (v) => `<label><input type="radio" name="${name}" value="${v}" required> ${v}</label> `)}</fieldset>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".ts-control",
    ".option[data-value=Klásky]",
    "#buy button",
    "main a.btn",
    "[value=Zásilkovna]",
    "[value=Dobírkou]",
    "main form button",
    see("#f-street"),
  ],
  products: catalog({ zastera: ["Zástěra", 790], ubrus: ["Ubrus", 1150] }, { options: { vzor: ["Kvítky", "Klásky"] } }),
  routes: storefront({
    name: "Modrotisk Strážnice",
    locale: "cs-CZ",
    currency: "CZK",
    head: APP,
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/", add: "/action/Cart/addCartItem/" },
    buy: (p, s) => s.addForm(p, `${dropdown("vzor", "Vzor", p.options.vzor)}<button>Do košíku</button>`),
    cart: (s) => `${s.lines()}<a class="btn next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `<h1>Doprava a platba</h1><form method="post" action="/objednavka/step1Process/">${radios("shippingId", "Zvolte způsob dopravy", ["Zásilkovna", "PPL"])}${radios("billingId", "Zvolte způsob platby", ["Kartou", "Dobírkou"])}<button>Pokračovat</button></form>${s.lines()}`,
        ),
      "POST /objednavka/step1Process/": () => redirect("/objednavka/krok-2/"),
    }),
  }),
};
