import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

on("click", "#tarteaucitronAllDenied2, #tarteaucitronPersonalize2", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const reply = await post("/cart/add", form);
  $("#count").textContent = reply.count;
  $(".modal-body").innerHTML = reply.modal;
  Modal.getOrCreateInstance("#blockcart-modal").show();
});
