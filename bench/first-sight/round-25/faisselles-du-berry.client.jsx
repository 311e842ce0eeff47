import { $, answered, on, post } from "../kit/browser.js";

on("click", ".tarteaucitronAllow, .tarteaucitronDeny", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  new window.bootstrap.Modal("#blockcart-modal").show();
});
