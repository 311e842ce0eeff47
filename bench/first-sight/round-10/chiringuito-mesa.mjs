// A table's menu: the dish's button goes straight to the kitchen, through htmx.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=Marchando")],
  products: catalog({
    "espeto-de-sardinas": ["Espeto de sardinas", 6],
    "ensalada-malaguena": ["Ensalada malagueña", 8],
  }),
  routes: storefront({
    name: "Chiringuito La Ola",
    locale: "es-ES",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p) =>
      `<form id="buy" hx-post="/mesa/12/comanda"><input type="hidden" name="plato" value="${p.id}"><button>Lo quiero</button></form>`,
    routes: (s) => ({ "POST /mesa/12/comanda": () => s.shop.order("<p>¡Marchando! Se ha cargado a la mesa 12.</p>") }),
  }),
};
