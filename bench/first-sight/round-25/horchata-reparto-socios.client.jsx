import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  const { isConfirmed } = await Swal.fire({
    title: "Añadido a tu cesta",
    text: "Te lo llevamos en el reparto de mañana.",
    confirmButtonText: "Finalizar",
    cancelButtonText: "Seguir comprando",
    showCancelButton: true,
  });
  if (isConfirmed)
    $("main").innerHTML = new DOMParser()
      .parseFromString(await post("/reparto"), "text/html")
      .querySelector("main").innerHTML;
});
