import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#regels").innerHTML = await post(form.action, form);
  window.UIkit.modal("#mandje").show();
});

on("click", ".js-afrekenen", async (button) => {
  const { number } = await post("/api/cart/state", { state: "next" }, "PUT");
  button.parentNode.innerHTML = `<h2>Bestelling geplaatst</h2><p>Nummer ${number} komt op de maandfactuur.</p>`;
});
