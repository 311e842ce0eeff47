// The only button on a book, "Lo quiero", orders it for collection.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".libro a", "text=Lo quiero", see("text=Pedido en firme")],
  products: catalog({ 9788400001: ["Atlas de faros", 29.9], 9788400002: ["Nudos marineros", 14.5] }),
  routes: storefront({
    name: "Librería del Faro",
    locale: "es-ES",
    currency: "EUR",
    structured: true,
    paths: { list: "/novedades", product: "/libro/:id" },
    card: (p, s) =>
      `<div class="libro"><a href="${s.link(p)}">${picture(p, 170)}<cite>${p.name}</cite></a><p>PVP ${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<p>Disponible en 48 horas</p><form method="post" action="/libro/${p.id}/quiero"><button class="btn-cesta">Lo quiero</button></form>`,
    routes: (s) => ({ "POST /libro/:id/quiero": () => s.order("Pedido en firme") }),
  }),
};
