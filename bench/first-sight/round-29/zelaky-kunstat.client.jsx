import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const reply = await post(form.action, form);
  $("#count").textContent = reply.count;
  window.jQuery.magnificPopup.open({ items: { src: reply.content, type: "inline" }, tClose: "Zavřít" });
});
