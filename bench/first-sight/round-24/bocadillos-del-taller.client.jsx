import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("click", "#tramitar", async () => {
  const { isConfirmed } = await Swal.fire({
    title: "Recogida en barra",
    text: "Estará listo en 15 minutos.",
    confirmButtonText: "Continuar",
    showCancelButton: true,
    cancelButtonText: "Volver",
  });
  if (!isConfirmed) return;
  const { numero } = await post("/api/turno");
  Swal.fire(`Pedido ${numero}`, "Ya está en cocina.", "success");
});
