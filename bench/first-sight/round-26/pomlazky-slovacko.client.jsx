import { $, on, post } from "../kit/browser.js";

on("submit", "form[action='/cart/add']", async (form, event) => {
  event.preventDefault();
  const { count, html } = await post(form.action, form);
  $("#count").textContent = count;
  window.jQuery.magnificPopup.open({ items: { src: html, type: "inline" }, tClose: "Zavřít" });
});
