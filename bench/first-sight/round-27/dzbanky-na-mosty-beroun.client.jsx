import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  window.MicroModal.show("pridano");
});
