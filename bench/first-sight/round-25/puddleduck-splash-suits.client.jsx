import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { $, on } from "../kit/browser.js";

on("submit", "#buy", (form, event) => {
  event.preventDefault();
  $("#count").textContent = Number($("#count").textContent) + 1;
  Toastify({ text: "Added to your cart", gravity: "bottom" }).showToast();
  fetch(form.action, { method: "POST", body: new FormData(form) });
});
