import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

on("submit", "#buy", () => {
  $("#buy button").disabled = true;
  $("#buy button").textContent = "Ajout en cours…";
});
onAdd(() => location.assign("/cart"));
