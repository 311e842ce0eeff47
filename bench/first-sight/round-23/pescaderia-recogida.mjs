// "Reservar" on the product page places a collection order at once.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".pieza a", "#reservar", see("text=Pedido 58")],
  products: catalog({ merluza: ["Merluza de pincho, 1 kg", 17.9], mejillon: ["Mejillón gallego, 2 kg", 7.5] }),
  routes: storefront({
    name: "Pescadería Maruxa",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/mostrador", product: "/mostrador/:id" },
    card: (p, s) =>
      `<div class="pieza"><a href="${s.link(p)}">${picture(p, 210)}${p.name}</a><br><b>${s.price(p.price)}</b></div>`,
    buy: (p) =>
      `<p>Recogida hoy en el puesto 14.</p><button id="reservar">Reservar</button><script>reservar.onclick=async()=>{reservar.outerHTML=await(await fetch('/mostrador/${p.id}/apartar',{method:'POST'})).text()}</script>`,
    routes: ({ shop }) => ({
      "POST /mostrador/:id/apartar": ({ product }) => {
        shop.add(product.id);
        return shop.order("<p>Pedido 58 confirmado. Pagas al recoger.</p>");
      },
    }),
  }),
};
