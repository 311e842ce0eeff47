import Toastify from "toastify-js";
import { $, get, on, post } from "../kit/browser.js";

on("click", "#button-cart", async (button) => {
  const cart = await post("/cart/add", { id: button.dataset.product, quantity: $("#input-quantity").value });
  $("#count").textContent = cart.count;
  Toastify({
    text: 'Başarılı: ürün <a href="/sepet">sepetinize</a> eklendi!',
    escapeMarkup: false,
    duration: 5000,
  }).showToast();
});
on("click", "#button-account", async () => {
  $("#step-2").innerHTML = await get(`/kasa/${$("[name=account]:checked").value}`);
  $("#step-1").hidden = true;
});
