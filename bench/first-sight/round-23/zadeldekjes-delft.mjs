// Broken at add: the shop moved to a static host, which takes no posts.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

const blad = (inhoud) =>
  page({
    title: "Zadeldekjes Delft",
    lang: "nl",
    css: "h1{color:#148}",
    body: `<header><a href="/">Zadeldekjes Delft</a><a href="/mandje.html">Mandje</a></header><main>${inhoud}</main>`,
  });

export default {
  expected: "add",
  solution: ["main a", "[type=submit]", see("text=405 Not Allowed")],
  products: catalog({ tulp: ["Zadeldekje Tulp", 9], molen: ["Zadeldekje Molen", 11] }),
  routes: (shop) => ({
    "GET /": () =>
      blad(
        `<h1>Altijd een droog zadel</h1><ul>${each(shop.products, (p) => `<li>${picture(p, 120)} <a href="/dekjes/${p.id}.html">${p.name}</a> € ${p.price},00</li>`)}</ul>`,
      ),
    "GET /dekjes/:id.html": ({ product: p }) =>
      blad(
        `<h1>${p.name}</h1>${picture(p, 340)}<p>€ ${p.price},00</p><form method="post" action="/mandje.php"><input type="hidden" name="artikel" value="${p.id}"><input type="submit" value="In winkelmandje"></form>`,
      ),
    "GET /mandje.html": () => blad("<h1>Mandje</h1><p>Je mandje is leeg.</p>"),
    "POST /mandje.php": ({ data }) =>
      shop.dropAdd(data.artikel, status(405, "<center><h1>405 Not Allowed</h1><hr>nginx</center>")),
  }),
};
