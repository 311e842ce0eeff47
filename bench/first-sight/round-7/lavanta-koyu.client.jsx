import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() =>
  Swal.fire({
    icon: "success",
    title: "Sepete eklendi",
    showCancelButton: true,
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  }).then(({ isConfirmed }) => isConfirmed && location.assign("/sepetim")),
);
