import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "Produto adicionado!",
    confirmButtonText: "Ver carrinho",
    showCancelButton: true,
    cancelButtonText: "Continuar a comprar",
  });
  if (isConfirmed) location.assign("/cart");
});
