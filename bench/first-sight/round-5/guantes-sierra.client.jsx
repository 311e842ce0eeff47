import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

jQuery("[name=talla]").select2({ placeholder: "Elige una opción", width: "220px" });
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  const cart = await post(f.action, f).catch(() => null);
  if (!cart) return Swal.fire("Elige tu talla");
  $("#count").textContent = cart.count;
  const r = await Swal.fire({
    icon: "success",
    title: "¡Añadido!",
    showCancelButton: true,
    confirmButtonText: "Ver cesta",
    cancelButtonText: "Seguir comprando",
  });
  if (r.isConfirmed) location.href = "/cesta";
});
