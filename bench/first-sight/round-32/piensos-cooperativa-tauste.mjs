import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    ponedoras: ["Pienso ponedoras 25 kg", 14.2],
    conejos: ["Pienso conejos 25 kg", 13.1],
    maiz: ["Maíz partido 25 kg", 10.8],
  }),
  solution: ["article a", "#buy button", "#tramitar", ".swal2-confirm", see("text=Pedido cursado")],
  routes: storefront({
    name: "Cooperativa Cinco Villas",
    locale: "es-ES",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    cart: (s) =>
      `${s.lines()}<form id="albaran" method="post" action="/albaran"></form><button id="tramitar" onclick="Swal.fire({title:'Recogida en el almacén de Tauste',text:'Socio n.º 218',showCancelButton:true,confirmButtonText:'Continuar',cancelButtonText:'Volver'}).then(r=>r.isConfirmed&&albaran.submit())">Tramitar pedido</button>`,
    routes: (s) => ({ "POST /albaran": () => s.order("Pedido cursado"), "GET /checkout": () => redirect("/cart") }),
  }),
};
