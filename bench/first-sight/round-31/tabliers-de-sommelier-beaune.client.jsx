import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

for (const id of ["tarteaucitronAllDenied2", "tarteaucitronPersonalize2"])
  on("click", `#${id}`, () => answered("cookies"));

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, preview } = await post("/panier", form);
  $("#count").textContent = count;
  $("#preview").innerHTML = preview;
  Modal.getOrCreateInstance($("#blockcart")).show();
});
