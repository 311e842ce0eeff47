import Toastify from "toastify-js";
import { $, on, post } from "../kit/browser.js";
import "toastify-js/src/toastify.css";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  Toastify({ text: "تمت إضافة المنتج بنجاح", position: "left" }).showToast();
});
