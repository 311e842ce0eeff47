import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(async () => {
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "¡Añadido!",
    showCancelButton: true,
    confirmButtonText: "Ver mi cesta",
    cancelButtonText: "Seguir comprando",
  });
  if (isConfirmed) location.assign("/cart");
});
