import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  const { isConfirmed } = await Swal.fire({
    title: "Añadido a la cesta",
    showCancelButton: true,
    confirmButtonText: "Continuar",
    cancelButtonText: "Ver la carta",
  });
  if (isConfirmed) {
    await post("/comanda");
    $("main").innerHTML = "<h1>Marchando</h1><p>Pedido 1001. Se paga en barra.</p>";
  }
});
