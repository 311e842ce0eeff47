// "Continuar como invitado" sends the order to the address of the flat's QR code.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    ".botella a",
    "#buy button",
    "text=Tramitar pedido",
    "text=Continuar como invitado",
    see("text=Pedido en reparto"),
  ],
  products: catalog({ b12: ["Bombona de butano 12,5 kg", 17.6], p11: ["Bombona de propano 11 kg", 15.5] }),
  routes: storefront({
    name: "Butano del Barrio",
    locale: "es-ES",
    currency: "EUR",
    paths: { product: "/bombonas/:id", cart: "/cesta", checkout: "/identificacion" },
    card: (p, s) =>
      `<div class="botella"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)}, pago al repartidor</p></div>`,
    routes: (s) => ({
      "GET /identificacion": () =>
        s.view(
          "Identificación",
          `<h1>Identificación</h1><p>Portal 14, 3.º B</p><form method="post"><button name="modo" value="invitado">Continuar como invitado</button></form>`,
        ),
      "POST /identificacion": () => s.order("Pedido en reparto"),
    }),
  }),
};
