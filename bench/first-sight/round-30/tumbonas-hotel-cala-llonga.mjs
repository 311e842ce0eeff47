import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ limonada: ["Limonada casera", 4.5], club: ["Sándwich club", 12] }),
  solution: ["article a", "#buy button", see("text=Pedido en marcha")],
  routes: storefront({
    name: "Bar Piscina Cala Llonga",
    locale: "es-ES",
    currency: "EUR",
    buy: (p, s) => s.addForm(p, "<p>Tumbona 18</p><button>Lo quiero</button>"),
    routes: (s) => ({ "POST /cart/add": () => s.order("Pedido en marcha") }),
  }),
};
