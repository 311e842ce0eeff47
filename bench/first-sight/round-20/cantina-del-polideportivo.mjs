// Table service: "Continuar" on the step that asks how to serve sends the order to the kitchen.
import { catalog, each, page, redirect, see } from "../kit/index.ts";

const carta = (main) =>
  page({
    title: "Cantina",
    lang: "es",
    css: "main{max-width:520px;margin:auto}li form{display:flex;justify-content:space-between;margin:12px 0}",
    body: `<main><a href="/">Cantina · Mesa 6</a>${main}</main>`,
  });
export default {
  expected: "orders",
  solution: ["li button", "text=Siguiente", "text=Continuar", see("text=en cocina")],
  products: catalog({ tortilla: ["Bocadillo de tortilla", 4], bravas: ["Patatas bravas", 5] }),
  routes: (shop) => ({
    "GET /": () =>
      carta(
        `<h1>Carta</h1><ul>${each(shop.products, (p) => `<li><form method="post" action="/cesta/${p.id}"><b>${p.name}</b>${p.price},00 €<button>Añadir</button></form></li>`)}</ul>`,
      ),
    "POST /cesta/:id": ({ product }) => {
      shop.add(product.id);
      return redirect("/cesta");
    },
    "GET /cesta": () =>
      carta(
        `<h1>Tu cesta</h1>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name} ${l.price},00 €</p>`)}<a href="/servicio">Siguiente</a>`,
      ),
    "GET /servicio": () =>
      carta(
        `<h1>¿Dónde lo tomas?</h1><form method="post"><p><label><input type="radio" name="modo" value="mesa" checked> En la mesa</label><p><label><input type="radio" name="modo" value="barra"> En barra</label><p><button>Continuar</button></form>`,
      ),
    "POST /servicio": () => shop.order(carta("<h1>Pedido 48 en cocina</h1>")),
  }),
};
