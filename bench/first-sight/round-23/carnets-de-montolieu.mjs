// A Sylius-style shop: Tom Select for the ruling, and Unpoly opens the cart in a drawer.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".fiche a",
    ".ts-control",
    ".option[data-value=Pointillé]",
    "#buy button",
    "up-drawer >> text=Valider mon panier",
    see("[name='address[city]']"),
  ],
  products: catalog(
    { "carnet-a5-toile": ["Carnet A5 toilé", 19], "cahier-de-voyage": ["Cahier de voyage", 24] },
    { options: { reglure: ["Ligné", "Pointillé", "Vierge"] } },
  ),
  routes: storefront({
    name: "Carnets de Montolieu",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/fr_FR/taxons/carnets",
      product: "/fr_FR/products/:id",
      add: "/fr_FR/ajax/cart/add",
      cart: "/fr_FR/cart/",
      checkout: "/fr_FR/checkout/address",
    },
    head:
      stylesheet("unpoly/unpoly.min.css") +
      script("unpoly/unpoly.min.js") +
      stylesheet("tom-select/dist/css/tom-select.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js"),
    card: (p, s) =>
      `<figure class="fiche"><a href="${s.link(p)}">${picture(p, 240)}</a><figcaption>${p.name} — ${s.price(p.price)}</figcaption></figure>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="reglure">Réglure</label><select id="reglure" name="reglure" required><option value="">Choisir…</option>${optionTags(p.options.reglure)}</select><p><button>Je l’ajoute au panier</button></p>`,
        'up-submit up-layer="new drawer" up-position="right" up-target="main" up-history="false"',
      ),
    cart: (s) => `${s.lines()}<p>Livraison offerte dès 45 €</p><a href="${s.paths.checkout}">Valider mon panier</a>`,
    checkout: () =>
      `<h1>Adresse</h1><form name="sylius_checkout_address" method="post">${inputs("wrapped", { "customer[email]": "E-mail", "address[lastName]": "Nom", "address[street]": "Adresse", "address[city]": "Ville" })}<button>Suivant</button></form>`,
    end: () => `<script>up.compiler('#reglure',el=>{new TomSelect(el,{controlInput:null})})</script>`,
  }),
};
