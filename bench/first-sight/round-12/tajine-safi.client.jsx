import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd((cart) => {
  $("#count").textContent = cart.count;
  Toastify({ text: "تمت الإضافة، اضغط لعرض السلة", destination: "/cart", duration: 6000 }).showToast();
});
