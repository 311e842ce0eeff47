import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "Produto adicionado!",
    showCancelButton: true,
    confirmButtonText: "Ir para o carrinho",
    cancelButtonText: "Continuar comprando",
    reverseButtons: true,
  });
  if (isConfirmed) location.assign("/carrinho/index");
});
