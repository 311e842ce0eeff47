import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    cuivre: ["Moule en cuivre 55 mm", 9.5],
    bouchee: ["Moule bouchée 35 mm", 6.9],
    cire: ["Cire d’abeille", 4],
  }),
  solution: ["article a", see("text=Cette page n’existe plus")],
  routes: storefront({
    name: "Cuivres de Gironde",
    locale: "fr-FR",
    currency: "EUR",
    card: (p, s) =>
      `<article><a href="/ancienne-boutique/${p.id}.html">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    routes: (s) => {
      const gone = () =>
        status(404, s.view("Erreur 404", `<h1>Cette page n’existe plus</h1><a href="/">Retour à l’accueil</a>`));
      return { "GET /products/:id": gone, "GET /ancienne-boutique/*": gone };
    },
  }),
};
