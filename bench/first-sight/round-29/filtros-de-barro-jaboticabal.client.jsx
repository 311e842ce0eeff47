import { Notyf } from "notyf";
import { $, on, post } from "../kit/browser.js";
import "notyf/notyf.min.css";

const notyf = new Notyf({ position: { x: "right", y: "top" } });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form);
  $("#count").textContent = cart.count;
  $("#itens").innerHTML = cart.html;
  notyf.success("Adicionado ao carrinho!");
  $("#modal-cart").classList.add("is-active");
});
on("submit", "#frete", (_form, event) => {
  event.preventDefault();
  $("output").textContent = "PAC: R$ 32,00";
});
on("click", ".modal-close, .modal-background", () => $("#modal-cart").classList.remove("is-active"));
