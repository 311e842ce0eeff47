import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  window.UIkit.modal("#added").show();
});
