// Spanish: a SweetAlert2 dialog follows the add, and its "Aceptar" sends the box with today's round.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=En camino")],
  products: catalog({ naranjas: ["Caja de naranjas, 10 kg", 24], aguacates: ["Caja de aguacates", 21] }),
  routes: storefront({
    name: "Frutas del Día",
    locale: "es-ES",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    added: () => ({}),
    buy: (p, s) =>
      `${s.addForm(p)}<script>buy.onsubmit=async e=>{e.preventDefault();await fetch(buy.action,{method:"POST",body:new FormData(buy)});if((await Swal.fire({title:"Añadido a tu cesta",text:"¿Te lo llevamos con el reparto de hoy?",confirmButtonText:"Aceptar",showCloseButton:true})).isConfirmed){await fetch("/reparto/hoy",{method:"POST"});Swal.fire("En camino")}}</script>`,
    routes: (s) => ({ "POST /reparto/hoy": () => s.shop.order({}) }),
  }),
};
