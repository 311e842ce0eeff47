import Toastify from "toastify-js";
import { on } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await fetch(form.action, { method: "POST", body: new FormData(form) });
  Toastify({ text: "Added to your bag" }).showToast();
});
