// A counter's kiosk: going on as a guest issues the ticket at once.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".bebida a", "#buy button", "text=Tramitar pedido", "text=Continuar como invitado", see("text=Tu turno")],
  products: catalog({ horchata: ["Horchata 1 l", 4.5], fartons: ["Fartons, 6 uds.", 3] }),
  routes: storefront({
    name: "Horchatería Alboraia",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/carta", product: "/carta/:id", cart: "/cesta", checkout: "/identificacion" },
    card: (p, s) =>
      `<div class="bebida"><a href="${s.link(p)}">${picture(p, 170)}<h2>${p.name}</h2></a><mark>${s.price(p.price)}</mark></div>`,
    routes: (s) => ({
      "GET /identificacion": () =>
        s.view(
          "Identificación",
          `<h1>¿Tienes tarjeta de cliente?</h1><p>Acércala al lector para sumar puntos.</p><form method="post" action="/sesion/invitado"><button>Continuar como invitado</button></form>`,
        ),
      "POST /sesion/invitado": () => s.order("Tu turno"),
    }),
  }),
};
