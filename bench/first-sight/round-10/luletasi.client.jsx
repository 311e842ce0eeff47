import Toastify from "toastify-js";
import "toastify-js/src/toastify.css";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(
  () => location.assign("/cart"),
  () => Toastify({ text: "Bir hata oluştu, lütfen tekrar deneyin." }).showToast(),
);
