import { $, on, post } from "../kit/browser.js";

function openBag() {
  $("#overlay iframe").src = "/embed/bag";
  $("#overlay").showModal();
}
on("click", "[data-open-bag]", (_link, event) => {
  event.preventDefault();
  openBag();
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  openBag();
});
