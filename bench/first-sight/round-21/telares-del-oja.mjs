// Unpoly and Bulma: products open in a modal layer, and the basket takes their place.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".card a", "up-modal button.is-link", "text=Tramitar pedido", see("#f-cp")],
  products: catalog({ "mohair-brezo": ["Manta de mohair Brezo", 145], "lana-haya": ["Manta de lana Haya", 98] }),
  routes: (shop) => {
    const vista = (title, main) =>
      page({
        title,
        lang: "es",
        head:
          stylesheet("bulma/css/bulma.min.css") + stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
        body: `<nav class="navbar"><a class="navbar-item" href="/">Telares del Oja</a><a class="navbar-item" href="/bolsa" up-layer="new drawer">Mi bolsa</a></nav><main class="section"><h1 class="title">${title}</h1>${main}</main>`,
      });
    return {
      "GET /": () =>
        vista(
          "Mantas de Ezcaray",
          `<div class="columns">${each(shop.products, (p) => `<div class="column is-3"><div class="card card-content"><a href="/mantas/${p.id}" up-layer="new">${picture(p)}<p>${p.name}</p></a>${p.price},00 €</div></div>`)}</div>`,
        ),
      "GET /mantas/:id": ({ product: p }) =>
        vista(
          p.name,
          `${picture(p)}<p>${p.price},00 € IVA incluido</p><form method="post" action="/bolsa/lineas" up-submit><button class="button is-link" name="manta" value="${p.id}">Añadir a la bolsa</button></form>`,
        ),
      "POST /bolsa/lineas": ({ data }) => {
        shop.add(data.manta);
        return redirect("/bolsa");
      },
      "GET /bolsa": () =>
        vista(
          "Tu bolsa",
          shop.count
            ? `${each(shop.lines, (l) => `<div class="box">${l.name} · ${l.quantity} ud. · ${l.price},00 €</div>`)}<a class="button is-primary" href="/pedido/datos">Tramitar pedido</a>`
            : "Tu bolsa está vacía.",
        ),
      "GET /pedido/datos": () =>
        shop.count
          ? shop.checkout(
              vista(
                "Datos de envío",
                `<form method="post">${inputs("labelled", { nombre: "Nombre", correo: "Correo electrónico", direccion: "Dirección", cp: "Código postal" })}<button class="button">Confirmar y pagar</button></form>`,
              ),
            )
          : redirect("/bolsa"),
      "POST /pedido/datos": () => shop.order(vista("Gracias", "")),
    };
  },
};
