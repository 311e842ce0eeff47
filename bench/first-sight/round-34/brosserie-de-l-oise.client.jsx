import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

on("click", "#tarteaucitronAllDenied2, #tarteaucitronPersonalize2", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".modal-body").innerHTML = await post(form.action, form);
  Modal.getOrCreateInstance("#blockcart-modal").show();
});
