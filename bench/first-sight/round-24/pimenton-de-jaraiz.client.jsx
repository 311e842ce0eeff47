import Choices from "choices.js";
import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

if ($("#formato")) new Choices("#formato", { searchEnabled: false, itemSelectText: "", shouldSort: false });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#count").textContent = (await post(form.action, form)).count;
  } catch {
    return Swal.fire("Falta el formato", "Elige uno para continuar.", "warning");
  }
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "¡Ya está en tu cesta!",
    showCancelButton: true,
    confirmButtonText: "Ir a la cesta",
    cancelButtonText: "Seguir comprando",
  });
  if (isConfirmed) location.assign("/cesta");
});
