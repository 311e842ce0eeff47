import Toastify from "toastify-js";
import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";
import "toastify-js/src/toastify.css";
import "tom-select/dist/css/tom-select.css";

if ($("#medida")) new TomSelect("#medida");
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form).catch(() => null);
  if (cart) $("#count").textContent = cart.count;
  Toastify({ text: cart ? "Añadido a tu cesta" : "Elige una medida", gravity: "bottom" }).showToast();
});
