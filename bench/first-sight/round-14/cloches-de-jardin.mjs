// Broken: the add handler calls a tracker that is no longer loaded, and throws before it sends anything.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [".vignette", "#ajout", "a[href='/panier']", see("text=Votre panier est vide")],
  products: catalog({ "cloche-verre": ["Cloche en verre soufflé", 49], "cloche-osier": ["Cloche en osier", 27] }),
  routes: storefront({
    name: "Le Potager d’Antan",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/jardin", product: "/jardin/:id", add: "/panier/ajout", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<a class="vignette" href="${s.link(p)}"><figure>${picture(p)}<figcaption>${p.name} — ${s.price(p.price)}</figcaption></figure></a>`,
    buy: (p) =>
      `<p>En stock, expédié sous 48 h</p><button type="button" id="ajout">Ajouter au panier</button><script>document.getElementById('ajout').addEventListener('click', function () { fbq('track', 'AddToCart', { value: ${p.price} }); fetch('/panier/ajout', { method: 'POST', body: new URLSearchParams({ id: '${p.id}' }) }).then(function () { location = '/panier'; }); });</script>`,
  }),
};
