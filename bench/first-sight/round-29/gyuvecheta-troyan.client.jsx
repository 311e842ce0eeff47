import Toastify from "toastify-js";
import { $, get, on, post } from "../kit/browser.js";
import "toastify-js/src/toastify.css";

on("click", "#button-cart", async () => {
  const reply = await post("/cart/add", { id: $("[name=product_id]").value, quantity: $("[name=quantity]").value });
  $("#cart-total").textContent = reply.total;
  Toastify({ text: "Продуктът е добавен в количката!", destination: "/cart", duration: 4000 }).showToast();
});
on("click", "#button-account", async () => {
  $("#collapse-address").innerHTML = await get(`/checkout/${$("[name=account]:checked").value}`);
  $("#collapse-checkout-option").hidden = true;
});
