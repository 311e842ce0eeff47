import { Notyf } from "notyf";
import { $, on, post } from "../kit/browser.js";
import "notyf/notyf.min.css";

const notyf = new Notyf();
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  $("#count").textContent = Number($("#count").textContent) + 1;
  notyf.success("Produit ajouté au panier");
});
