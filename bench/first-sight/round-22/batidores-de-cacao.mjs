// No payment method is active, so the checkout sends every buyer back to the cart.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".tarjeta", "#buy button", "text=Finalizar compra", see(".message-error")],
  products: catalog({ tallado: ["Molinillo tallado a mano", 280], jarro: ["Jarro chocolatero", 420] }),
  routes: storefront({
    name: "Molinillos de Oaxaca",
    locale: "es-MX",
    currency: "MXN",
    words: { add: "Agregar al carrito", cart: "Carrito" },
    paths: { list: "/tienda", product: "/tienda/:id", cart: "/carrito", checkout: "/pago" },
    css: ".message-error{background:#fae5e5;color:#b00;padding:12px}",
    card: (p, s) =>
      `<a class="tarjeta" href="${s.link(p)}">${picture(p)}<b>${p.name}</b><br>${s.price(p.price)} MXN</a>`,
    cart: (s) => `${s.lines()}<form action="/pago"><button>Finalizar compra</button></form>`,
    routes: (s) => ({
      "GET /pago": () => redirect("/carrito?error=pago"),
      "GET /carrito": ({ data }) =>
        s.cartPage(
          data.error
            ? `<p class="message-error" role="alert">Error: esta tienda no puede aceptar pedidos porque no tiene métodos de pago configurados.</p>`
            : "",
        ),
    }),
  }),
};
