import { Modal } from "bootstrap";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() => Modal.getOrCreateInstance($("#blockcart-modal")).show());
