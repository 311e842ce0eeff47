import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(async () => {
  const { isConfirmed } = await Swal.fire({
    title: "Producto agregado",
    text: "¿Lo cargamos a tu cuenta corriente?",
    showCancelButton: true,
    confirmButtonText: "Aceptar",
    cancelButtonText: "Seguir comprando",
  });
  if (isConfirmed) Swal.fire(`Remito ${(await post("/socios/cuenta-corriente/cargar")).remito}`);
});
