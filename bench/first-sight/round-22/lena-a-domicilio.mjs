// A firewood round for known customers: "Ver resumen" sends the order as a beacon, then shows the receipt.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".saco a", "#buy button", "#resumen", see("text=Pedido anotado")],
  products: catalog({ encina: ["Leña de encina, saco de 15 kg", 9], astillas: ["Astillas de pino", 4] }),
  routes: storefront({
    name: "Leñas Hermanos Soria",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/lena", product: "/lena/:id", cart: "/cesta" },
    home: (s) => `<h1>Hola de nuevo, Pilar</h1><p>Repartimos los martes.</p>${s.grid()}`,
    card: (p, s) =>
      `<div class="saco"><a href="${s.link(p)}">${picture(p)}<strong>${p.name}</strong></a><br>${s.price(p.price)}</div>`,
    cart: (s) =>
      `${s.lines()}<button id="resumen" onclick="navigator.sendBeacon('/reparto/anotar',new URLSearchParams({ruta:'martes'}));location='/resumen'">Ver resumen</button>`,
    routes: (s) => ({
      "POST /reparto/anotar": () => s.shop.order({}),
      "GET /resumen": () => s.view("Resumen", `<h1>Pedido anotado</h1>${s.lines()}<p>Se paga al repartidor.</p>`),
    }),
  }),
};
