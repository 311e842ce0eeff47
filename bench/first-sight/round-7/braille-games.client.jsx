import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

new A11yDialog($("#basket"));
onAdd((html) => {
  $("#basket section").innerHTML = html;
  $("#said").textContent = `${$("h1").textContent} is in your basket.`;
});
