import { on, post } from "../kit/browser.js";

on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post(form.action, form).then(
    () => location.assign("/cart"),
    () => window.Swal.fire("Oeps", "Er ging iets mis. Probeer het later opnieuw.", "error"),
  );
});
