import "notyf/notyf.min.css";
import { Notyf } from "notyf";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(({ errors }) =>
  errors ? new Notyf().error("Er ging iets mis. Probeer het later opnieuw.") : location.assign("/cart"),
);
