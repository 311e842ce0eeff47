import { $, on, post } from "../kit/browser.js";

on("click", "[data-add]", async (a, e) => {
  e.preventDefault();
  $("#count").textContent = (await post("/cart/add", { id: a.dataset.add })).count;
  Toastify({ text: "تمت الإضافة بنجاح", gravity: "bottom" }).showToast();
});
