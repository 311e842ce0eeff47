import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { $, get, on, post } from "../kit/browser.js";

on("click", "#button-cart", async (button) => {
  $("#count").textContent = (
    await post("/cart/add", { id: button.dataset.id, quantity: $("#input-quantity").value })
  ).count;
  Toastify({ text: `Товар добавлен в <a href="/cart">корзину</a>!`, escapeMarkup: false, duration: 5000 }).showToast();
});
on("click", "#button-account", async () => {
  $("#step-2").innerHTML = await get(`/checkout/${$("[name=account]:checked").value}`);
  $("#step-1").hidden = true;
});
