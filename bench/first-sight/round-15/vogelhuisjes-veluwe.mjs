// The site was moved to static hosting, which allows no POST.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".huisje a", "input[type=submit]", see("text=405 Not Allowed")],
  products: catalog({ koolmees: ["Nestkast koolmees", 19], steenuil: ["Nestkast steenuil", 59] }),
  routes: (shop) => {
    const blad = (titel, inhoud) =>
      page({
        title: titel,
        lang: "nl",
        css: "body{background:#f4f7ee}",
        body: `<header><a href="/">Vogelhuisjes van de Veluwe</a><a href="/mandje.html">Winkelmandje (0)</a></header><main><h1>${titel}</h1>${inhoud}</main>`,
      });
    return {
      "GET /": () =>
        blad(
          "Onze nestkasten",
          each(
            shop.products,
            (p) =>
              `<p class="huisje"><a href="/kasten/${p.id}.html">${picture(p, 140)} ${p.name}</a> € ${p.price},00</p>`,
          ),
        ),
      "GET /kasten/:id.html": ({ product: p }) =>
        blad(
          p.name,
          `${picture(p, 320)}<p>€ ${p.price},00 – op voorraad</p><form method="post" action="/mandje.html"><input type="hidden" name="artikel" value="${p.id}"><input type="submit" value="In winkelmandje"></form>`,
        ),
      "GET /mandje.html": () => blad("Winkelmandje", "Uw winkelmandje is leeg."),
      "POST /mandje.html": ({ data }) =>
        shop.dropAdd(data.artikel, status(405, "<center><h1>405 Not Allowed</h1></center><hr><center>nginx</center>")),
    };
  },
};
