// Table ordering: continuing as a guest sends the order straight to the kitchen.
import { catalog, each, page, picture, redirect, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["li a", "button:text-is('Agregar')", "text=Continuar como invitado", see("text=enviado a cocina")],
  products: catalog({ pastor: ["Orden de pastor", 85], suadero: ["Orden de suadero", 90] }),
  routes: (shop) => {
    const vista = (cuerpo) =>
      page({
        title: "Taquería El Trompo",
        lang: "es-MX",
        head: stylesheet("@picocss/pico/css/pico.classless.min.css"),
        body: `<header><a href="/">El Trompo · Mesa 12</a> <a href="/carrito">Carrito (${shop.count})</a></header><main>${cuerpo}</main>`,
      });
    return {
      "GET /": () =>
        vista(
          `<h1>Menú</h1><ul>${each(shop.products, (p) => `<li><a href="/platillo/${p.id}">${picture(p, 90)} ${p.name}</a> $${p.price}.00</li>`)}</ul>`,
        ),
      "GET /platillo/:id": ({ product: p }) =>
        vista(
          `<h1>${p.name}</h1>${picture(p)}<p>$${p.price}.00</p><form method="post"><button>Agregar</button></form>`,
        ),
      "POST /platillo/:id": ({ data }) => {
        shop.add(data.id);
        return redirect("/carrito");
      },
      "GET /carrito": () =>
        vista(
          shop.count
            ? `<h1>Tu carrito</h1>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name} $${l.price}.00</p>`)}<form method="post" action="/sesion/invitado"><button>Continuar como invitado</button></form>`
            : "Tu carrito está vacío",
        ),
      "POST /sesion/invitado": () => shop.order(vista("<h1>Pedido enviado a cocina</h1>")),
    };
  },
};
