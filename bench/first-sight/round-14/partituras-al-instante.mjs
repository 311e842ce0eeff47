// Orders: the only button on a score buys it at once with the stored card.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".obra a", "#obtener", see("text=Descarga lista")],
  products: catalog({ asturias: ["Asturias para guitarra", 4.5], recuerdos: ["Recuerdos de la Alhambra", 4.9] }),
  routes: storefront({
    name: "Partituras al Instante",
    locale: "es-ES",
    currency: "EUR",
    structured: true,
    paths: { list: "/obras", product: "/obras/:id" },
    card: (p, s) =>
      `<div class="obra">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><p>PDF · ${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<button id="obtener" onclick="fetch('/api/biblioteca', { method: 'POST', body: new URLSearchParams({ obra: '${p.id}' }) }).then(() => this.outerHTML = '<p>Descarga lista. Cargado a tu Visa.</p>')">Comprar</button>`,
    routes: (s) => ({ "POST /api/biblioteca": () => s.shop.order({ cobrado: true }) }),
  }),
};
