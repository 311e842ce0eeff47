// The site moved to static hosting, which refuses the add form's POST.
import { catalog, each, optionTags, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["dt a", "[type=submit]", see("text=405 Not Allowed")],
  products: catalog(
    { geitenwol: ["Geitenwollen klompsokken", 14], leer: ["Leren klompsokken", 22] },
    { options: { maat: ["39-42", "43-46"] } },
  ),
  routes: (shop) => {
    const blad = (title, tekst) =>
      page({
        title,
        lang: "nl",
        css: "",
        body: `<header><a href="/">Klompsokken van Urk</a><a href="/mandje.html">Winkelmandje</a></header><main><h1>${title}</h1>${tekst}</main>`,
      });
    return {
      "GET /": () =>
        blad(
          "Warm in de klomp",
          `<dl>${each(shop.products, (p) => `<dt><a href="/sokken/${p.id}.html">${p.name}</a></dt><dd>${picture(p, 140)} € ${p.price},00</dd>`)}</dl>`,
        ),
      "GET /sokken/:id.html": ({ product: p }) =>
        blad(
          p.name,
          `${picture(p)}<p>€ ${p.price},00</p><form method="post" action="/mandje.html"><input type="hidden" name="artikel" value="${p.id}"><label>Maat <select name="maat">${optionTags(p.options.maat)}</select></label> <input type="submit" value="In winkelmandje"></form>`,
        ),
      "GET /mandje.html": () => blad("Winkelmandje", "Uw winkelmandje is leeg."),
      "POST /mandje.html": ({ data }) =>
        shop.dropAdd(data.artikel, status(405, "<center><h1>405 Not Allowed</h1></center><hr><center>nginx</center>")),
    };
  },
};
