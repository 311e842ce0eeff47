import { $, on, post } from "../kit/browser.js";

window.jQuery(document).foundation();
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form);
  $("#count").textContent = cart.count;
  $("#preview").innerHTML = cart.html;
  window.jQuery("#previewModal").foundation("open");
});
