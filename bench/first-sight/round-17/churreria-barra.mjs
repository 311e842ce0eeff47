// A counter's menu: going on as a guest sends the ticket to the kitchen.
import { catalog, each, money, page, picture, redirect, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".carta button", "text=Ver mi pedido", "text=Continuar como invitado", see("text=Ya está en cocina")],
  products: catalog({
    churros: ["Ración de churros", 2.8],
    chocolate: ["Chocolate a la taza", 2.5],
    porras: ["Dos porras", 2.2],
  }),
  routes: (shop) => {
    const eur = money("es-ES", "EUR");
    const pantalla = (main) =>
      page({
        title: "Churrería La Plaza",
        lang: "es",
        head: stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
        body: `<div class="container"><h4><a href="/">Churrería La Plaza</a></h4>${main}</div>`,
      });
    return {
      "GET /": () =>
        pantalla(
          `<form method="post" action="/linea"><ul class="collection carta">${each(shop.products, (p) => `<li class="collection-item">${picture(p, 60)} ${p.name} <b>${eur(p.price)}</b> <button class="btn" name="plato" value="${p.id}">Añadir</button></li>`)}</ul></form>${shop.count ? `<a class="btn-large" href="/pedido">Ver mi pedido (${shop.count})</a>` : ""}`,
        ),
      "POST /linea": ({ data }) => shop.add(data.plato) && redirect("/"),
      "GET /pedido": () =>
        pantalla(
          `<h5>Tu pedido</h5>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name}</p>`)}<p>Total ${eur(shop.total)}</p><form method="post" action="/sesion/invitado"><button class="btn">Continuar como invitado</button></form>`,
        ),
      "POST /sesion/invitado": () => shop.order(pantalla("<h5>Ya está en cocina. Tu número es el 23.</h5>")),
    };
  },
};
