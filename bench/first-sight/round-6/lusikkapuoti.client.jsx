import "toastify-js/src/toastify.css";
import Toastify from "toastify-js";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() => Toastify({ text: "Lisätty ostoskoriin", gravity: "bottom" }).showToast());
