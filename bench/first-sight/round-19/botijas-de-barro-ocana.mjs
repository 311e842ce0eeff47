// The proxy treats the add address as a static file and answers 405.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".ficha a", "[type=submit][value]", see("text=405 Not Allowed")],
  products: catalog({ blanca: ["Botija blanca", 19], vidriada: ["Botija vidriada", 27] }),
  routes: storefront({
    name: "Alfar de Ocaña",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/catalogo.html", product: "/piezas/:id.html", add: "/cesta/anadir.html", cart: "/cesta.html" },
    card: (p, s) =>
      `<dl class="ficha"><dt><a href="${s.link(p)}">${picture(p)}${p.name}</a></dt><dd>${s.price(p.price)}</dd></dl>`,
    buy: (p, s) => s.addForm(p, `<p>Hecha a torno, 2 litros.</p><input type="submit" value="Añadir a la cesta">`),
    routes: ({ shop }) => ({
      "POST /cesta/anadir.html": ({ data }) =>
        shop.dropAdd(
          data.id,
          status(
            405,
            "<title>405 Not Allowed</title><center><h1>405 Not Allowed</h1></center><hr><center>nginx</center>",
          ),
        ),
    }),
  }),
};
