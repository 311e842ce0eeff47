// Refusal: each add is answered 200 with a failure, and Notyf says that the store's stock system is out of service.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".notyf__toast--error")],
  products: catalog({ taladro: ["Taladro percutor 650 W", 1149], pinzas: ["Pinzas de presión 10 pulgadas", 239] }),
  routes: storefront({
    name: "Ferretería López",
    locale: "es-MX",
    currency: "MXN",
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    paths: { list: "/herramientas", product: "/:id/p", add: "/api/carrito/agregar", cart: "/carrito" },
    words: { cart: "Carrito", add: "Agregar al carrito", empty: "Tu carrito está vacío" },
    buy: (p, s) =>
      `${s.addForm(p)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch(buy.action,{method:"POST",body:new FormData(buy)})).json();r.ok?location="/carrito":new Notyf({duration:5000}).error(r.mensaje)}</script>`,
    routes: (s) => ({
      "POST /api/carrito/agregar": ({ data }) =>
        s.shop.dropAdd(data.id, {
          ok: false,
          mensaje: "No fue posible agregar el producto. El servicio de inventario no está disponible.",
        }),
    }),
  }),
};
