import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

/** A table's menu: "Continuar" in the added dialog sends the order to the bar. */
export default {
  expected: "orders",
  products: catalog({ tortilla: ["Bocata de tortilla", 4.5], lomo: ["Bocata de lomo", 5.5] }),
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=Marchando")],
  routes: storefront({
    name: "Bar de la Piscina · Mesa 9",
    locale: "es",
    currency: "EUR",
    head: APP,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<form method="post" action="/comanda"><button>Continuar</button></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /comanda": () => s.order("Marchando") }),
  }),
};
