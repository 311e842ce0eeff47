// After a migration, the cards link to addresses that no longer exist.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=404")],
  products: catalog({ berger: ["Santon berger", 18], ane: ["Âne gris", 12] }),
  routes: storefront({
    name: "Santons des Alpilles",
    locale: "fr-FR",
    currency: "EUR",
    card: (p, s) =>
      `<article><a href="/ancien/${p.id}.html">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
  }),
};
