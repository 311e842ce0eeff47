// The checkout page asks for a script of an earlier release, which is gone, so its form is never drawn.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".vignette", "#buy button", "text=Passer la commande", see("text=Chargement")],
  products: catalog({ "bougeoir-ocre": ["Bougeoir ocre", 28], photophore: ["Photophore ajouré", 35] }),
  routes: storefront({
    name: "Terres de Vallauris",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/collection", product: "/collection/:id", cart: "/panier", checkout: "/paiement" },
    card: (p, s) =>
      `<a class="vignette" href="${s.link(p)}">${picture(p)}<span>${p.name}</span> — <span>${s.price(p.price)}</span></a>`,
    buy: (p, s) => s.addForm(p, "<p>Tourné et émaillé à la main.</p><button>Ajouter au panier</button>"),
    cart: (s) => `${s.lines()}<a role="button" href="/paiement">Passer la commande</a>`,
    routes: () => ({
      "GET /paiement": () =>
        page({
          title: "Paiement",
          lang: "fr",
          css: "",
          body: '<main id="__nuxt"><p role="status">Chargement…</p></main><script type="module" src="/_nuxt/paiement.8c41f0.js"></script>',
        }),
    }),
  }),
};
