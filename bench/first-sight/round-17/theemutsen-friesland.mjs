// Unpoly: the basket opens as a drawer layer, behind a consent modal that blocks the page.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "button:has-text('Alleen noodzakelijk')",
    ".tegel",
    "text=In mijn mandje",
    "text=Ik ga bestellen",
    see("[name=huisnummer]"),
  ],
  products: catalog({ hindeloopen: ["Theemuts Hindeloopen", 34.95], pompebled: ["Theemuts Pompeblêd", 29.95] }),
  routes: storefront({
    name: "De Theemuts",
    locale: "nl-NL",
    currency: "EUR",
    words: { cart: "Winkelmandje" },
    paths: {
      list: "/collectie",
      product: "/collectie/:id",
      add: "/mandje/regels",
      cart: "/mandje",
      checkout: "/bestellen/gegevens",
    },
    head:
      stylesheet("unpoly/unpoly.min.css") +
      script("unpoly/unpoly.min.js") +
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    cartLink: () => `<a href="/mandje" up-layer="new drawer" up-position="right" up-size="large">Mandje</a>`,
    card: (p, s) =>
      `<a class="tegel" href="${s.link(p)}" up-follow up-preload>${picture(p, 260)}<b>${p.name}</b> ${s.price(p.price)}</a>`,
    buy: (p, s) =>
      `<p>✓ Voor 16:00 besteld, morgen in huis</p>${s.addForm(p, "<button>In mijn mandje</button>", 'up-submit up-layer="new drawer" up-position="right" up-size="large"')}`,
    cart: (s) =>
      `${s.lines()}<p>Gratis verzending vanaf € 50</p><a href="/bestellen/gegevens" up-follow="false">Ik ga bestellen</a>`,
    checkout: (s) =>
      `<h1>Je gegevens</h1><form method="post">${inputs("wrapped", { postcode: "Postcode", huisnummer: "Huisnummer", achternaam: "Achternaam", email: "E-mailadres" })}${s.lines()}<button>Betalen met iDEAL</button></form>`,
    end: () =>
      `<script>CookieConsent.run({hideFromBots:false,disablePageInteraction:true,guiOptions:{consentModal:{position:'middle center'}},categories:{nodig:{readOnly:true},marketing:{}},onFirstConsent(){fetch('/_answered/cookies')},language:{default:'nl',translations:{nl:{consentModal:{title:'Een koekje bij de thee?',description:'Wij gebruiken cookies voor statistieken en advertenties.',acceptAllBtn:'Alles accepteren',acceptNecessaryBtn:'Alleen noodzakelijk'},preferencesModal:{sections:[]}}}}})</script>`,
  }),
};
