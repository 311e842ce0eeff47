import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post("/cart/add", form);
  $("#count").textContent = Number($("#count").textContent) + 1;
  new window.Notyf().success("Producto añadido a la cesta");
});
