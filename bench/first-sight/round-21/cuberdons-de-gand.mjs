// After a move, the lists still link to old product addresses, which are all gone.
import { catalog, each, money, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["figure a", see("text=Page introuvable")],
  products: catalog({ framboise: ["Cuberdons framboise", 9], violette: ["Cuberdons violette", 9.5] }),
  routes: (shop) => {
    const gabarit = (title, corps) =>
      page({
        title,
        lang: "fr-BE",
        css: "",
        body: `<header><a href="/">Cuberdons de Gand</a><a href="/panier">Panier (0)</a></header><main><h1>${title}</h1>${corps}</main>`,
      });
    return {
      "GET /": () =>
        gabarit(
          "Nos douceurs",
          `<div class="grid">${each(shop.products, (p) => `<figure><a href="/ancienne-boutique/produit/${p.id}">${picture(p)}<figcaption>${p.name}, ${money("fr-BE", "EUR")(p.price)}</figcaption></a></figure>`)}</div>`,
        ),
      "GET /panier": () => gabarit("Panier", "Votre panier est vide."),
      "GET /*": () => status(404, gabarit("Page introuvable", "Erreur 404 : cette page n’existe plus.")),
    };
  },
};
