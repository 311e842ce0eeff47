import { Modal } from "bootstrap";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, modal } = await post("/cart/add", form);
  $("#count").textContent = count;
  $(".modal-body").innerHTML = modal;
  Modal.getOrCreateInstance("#blockcart-modal").show();
});
