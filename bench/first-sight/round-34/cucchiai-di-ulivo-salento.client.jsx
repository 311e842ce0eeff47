import { Notyf } from "notyf";
import { $, on, post } from "../kit/browser.js";
import "notyf/notyf.min.css";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  new Notyf().success("Prodotto aggiunto al carrello");
});
