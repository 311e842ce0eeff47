import { Modal } from "bootstrap";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() => new Modal("#blockcart-modal").show());
