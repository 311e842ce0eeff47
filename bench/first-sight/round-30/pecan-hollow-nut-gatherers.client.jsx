import { $, on, post } from "../kit/browser.js";

window.jQuery(document).foundation();
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".modal-content").innerHTML = await post(form.action, form);
  window.jQuery("#previewModal").foundation("open");
});
