import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ litro: ["Horchata 1 L", 4.5], fartons: ["Fartons", 2.8] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    see("text=Pedido anotado"),
  ],
  routes: storefront({
    name: "Chufa de Alboraia",
    locale: "es",
    currency: "EUR",
    head: APP,
    added: (s) => s.shop.cart,
    cartLink: (s) => `<span>Socio 0412</span><a href="/cart">Cesta (${s.shop.count})</a>`,
    cart: (s) => `${s.lines()}<form method="post" action="/reparto"><button>Continuar</button></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /reparto": () => s.order("Pedido anotado") }),
  }),
};
