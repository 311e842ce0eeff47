import { catalog, inputs, optionTags, pick, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { hulzen: ["Hulzengordijn zilver", 79], kralen: ["Kralengordijn bamboe", 54], linten: ["Lintengordijn bont", 24] },
    { options: { maat: ["90 × 210", "100 × 230"] } },
  ),
  solution: [
    ".cc-dismiss",
    "article a",
    pick("[name=maat]", "90 × 210"),
    "#buy button",
    "#melding a",
    "main .btn-primary",
    "text=Doorgaan zonder account",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Vliegvrij",
    locale: "nl-NL",
    currency: "EUR",
    paths: { product: "/artikel/:id", cart: "/winkelwagen", checkout: "/bestellen" },
    head:
      script("htmx.org/dist/htmx.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js"),
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:"#223"},button:{background:"#fc0"}},showLink:false,content:{message:"Wij gebruiken cookies om de winkel te verbeteren.",dismiss:"Prima"},onStatusChange:function(){fetch("/_answered/cookies")}})</script>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label>Deurmaat <select name="maat" required><option value="">Maak een keuze</option>${optionTags(p.options.maat)}</select></label><p><button>In winkelwagen</button></p>`, `hx-post="/cart/add" hx-target="#melding" hx-disabled-elt="find button"`)}<div id="melding" aria-live="polite"></div>`,
    added: (s) =>
      `Goede keus! <a href="/winkelwagen">Bekijk je winkelwagen</a><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
    routes: (s) => ({
      "GET /bestellen": () =>
        s.view(
          "Bestellen",
          `<h1>Hoe wil je bestellen?</h1><div class="grid" id="stap"><form method="post" action="/inloggen"><h2>Ik ben al klant</h2>${inputs("wrapped", { login: "E-mailadres" })}<label>Wachtwoord <input type="password" name="password"></label><button>Inloggen</button></form><div><h2>Nieuw hier?</h2><button hx-get="/bestellen/gast" hx-target="#stap">Doorgaan zonder account</button></div></div>`,
        ),
      "GET /bestellen/gast": () =>
        s.shop.checkout(
          `<form method="post"><h2>Bezorgadres</h2>${s.fields()}<button>Bestellen en betalen</button></form>`,
        ),
      "POST /inloggen": () => s.shop.sent("sign-in", redirect("/bestellen")),
    }),
  }),
};
