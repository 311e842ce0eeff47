import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    cubitos: ["Saco de cubitos 10 kg", 6],
    picado: ["Hielo picado 10 kg", 7],
    bloque: ["Bloque de hielo", 9],
  }),
  solution: ["article a", "#buy button", "text=Tramitar pedido", ".swal2-confirm", see("text=Pedido en reparto")],
  routes: storefront({
    name: "Hielos La Caleta",
    locale: "es-ES",
    currency: "EUR",
    paths: { cart: "/cesta" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    cart: (s) =>
      `${s.lines()}<form id="reparto" method="post" action="/cesta/reparto"><button>Tramitar pedido</button></form><script>document.getElementById('reparto').onsubmit=async e=>{e.preventDefault();if((await Swal.fire({title:'¿Entrega en el local de siempre?',showCancelButton:true,confirmButtonText:'Sí, continuar',cancelButtonText:'Volver'})).isConfirmed)e.target.submit()}</script>`,
    routes: (s) => ({
      "POST /cesta/reparto": () => s.order("Pedido en reparto"),
      "GET /checkout": () => redirect("/cesta"),
    }),
  }),
};
