import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  Toastify({ text: "¡Producto añadido a tu cesta!", gravity: "bottom" }).showToast();
});
