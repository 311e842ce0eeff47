import { $, on, post } from "../kit/browser.js";
import "choices.js/public/assets/styles/choices.css";
import "notyf/notyf.min.css";
import Choices from "choices.js";
import { Notyf } from "notyf";

const notyf = new Notyf({ duration: 4000 });
if ($("#police")) new Choices("#police", { searchEnabled: false, itemSelectText: "" });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#count").textContent = (await post("/cart/add", form)).count;
    notyf.success("C’est dans le panier !");
  } catch {
    notyf.error("Choisissez une écriture.");
  }
});
