import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("click", "#tramitar", async () => {
  const choice = await Swal.fire({
    title: "¿Misma dirección de siempre?",
    text: "Pagarás al repartidor.",
    showCancelButton: true,
    confirmButtonText: "Sí, continuar",
    cancelButtonText: "Volver",
  });
  if (!choice.isConfirmed) return;
  const { numero } = await post("/reparto");
  Swal.fire(`Pedido registrado: ${numero}`);
});
