import { on, post } from "../kit/browser.js";

on("submit", "#buy", (form, event) => {
  event.preventDefault();
  window.fbq("track", "AddToCart");
  post(form.action, form).then(() => location.assign("/cart"));
});
