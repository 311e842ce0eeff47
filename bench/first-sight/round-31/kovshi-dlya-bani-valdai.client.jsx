import { $, get, on, post } from "../kit/browser.js";

const close = () => $(".modal.is-active")?.classList.remove("is-active");

async function showCart() {
  $("#zakaz .box").innerHTML = await get("/cart");
  close();
  $("#zakaz").classList.add("is-active");
  $("#korzina").style.display = "";
}

on("click", "[data-popup]", (link) => $(`#${link.dataset.popup}`).classList.add("is-active"));

on("click", ".modal-close, .modal-background", close);

on("click", "#korzina", showCart);

on("click", "[data-product]", (link) => post("/cart", { id: link.dataset.product }).then(showCart));
