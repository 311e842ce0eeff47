import "tom-select/dist/css/tom-select.css";
import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#buy select")) new TomSelect("#buy select");
onAdd((cart) => {
  $("#count").textContent = cart.count;
  Toastify({ text: "Προστέθηκε στο καλάθι", gravity: "bottom" }).showToast();
});
