import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { $, on, post } from "../kit/browser.js";

const say = (text) => Toastify({ text, duration: 2000, gravity: "bottom", position: "center" }).showToast();
on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post(form.action, form).then(
    ({ count }) => {
      $("#count").textContent = count;
      say("تمت إضافة المنتج بنجاح");
    },
    () => say("يرجى اختيار الحجم"),
  );
});
