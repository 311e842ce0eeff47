import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    hetre: ["Boîte à sel en hêtre", 28],
    murale: ["Boîte à sel murale", 36],
    pelle: ["Pelle à sel", 6],
  }),
  solution: ["article a", see("text=Page introuvable")],
  routes: storefront({
    name: "Boissellerie du Cantal",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/boutique/produit/:id" },
    card: (p, s) =>
      `<article><a href="/produit/${p.id}">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    routes: (s) => ({
      "GET /produit/:id": () =>
        status(
          404,
          s.view(
            "Page introuvable",
            `<h1>Page introuvable</h1><p>Cette page a peut-être été déplacée.</p><a href="/">Retour à l’accueil</a>`,
          ),
        ),
    }),
  }),
};
