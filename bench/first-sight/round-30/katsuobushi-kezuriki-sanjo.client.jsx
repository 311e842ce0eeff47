import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  $(".ec-modal").hidden = false;
});
