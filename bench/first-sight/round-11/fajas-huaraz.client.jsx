import "choices.js/public/assets/styles/choices.css";
import Choices from "choices.js";
import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#buy select")) new Choices($("#buy select"), { searchEnabled: false, itemSelectText: "" });
onAdd(
  () =>
    Swal.fire({
      icon: "success",
      title: "¡Agregado!",
      showCancelButton: true,
      confirmButtonText: "Ver mi pedido",
      cancelButtonText: "Seguir mirando",
    }).then((r) => r.isConfirmed && location.assign("/cart")),
  () => Swal.fire("Elige un color"),
);
