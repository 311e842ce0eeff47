import "notyf/notyf.min.css";
import { Notyf } from "notyf";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() => new Notyf({ duration: 8000 }).success(`Added. <a href="/cart">View basket</a>`));
