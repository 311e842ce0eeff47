// After a migration, the product links still have the old addresses, which are not found.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".scheda a", see("text=Pagina non trovata")],
  products: catalog({ colapasta: ["Colapasta in ceramica", 42], oliera: ["Oliera decorata", 28] }),
  routes: (shop) => {
    const pagina = (corpo) =>
      page({
        title: "Ceramiche di Grottaglie",
        lang: "it",
        css: "",
        body: `<header><a href="/">Ceramiche di Grottaglie</a></header><main>${corpo}</main><footer>Spedizioni in tutta Italia</footer>`,
      });
    return {
      "GET /": () =>
        pagina(
          `<h1>Le nostre ceramiche</h1><div class="grid">${each(shop.products, (p) => `<figure class="scheda"><a href="/vecchio/prodotto-${p.id}.asp">${picture(p)}${p.name}</a><figcaption>€ ${p.price},00</figcaption></figure>`)}</div>`,
        ),
      "GET /*": () => status(404, pagina("<h1>Pagina non trovata</h1><p>La pagina che cerchi non esiste più.</p>")),
    };
  },
};
