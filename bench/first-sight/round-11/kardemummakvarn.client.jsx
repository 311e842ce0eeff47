import "notyf/notyf.min.css";
import * as Klaro from "klaro";
import { Notyf } from "notyf";
import { $, answered, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

Klaro.setup({ lang: "sv", services: [{ name: "statistik", purposes: ["analytics"] }] });
on("click", ".cookie-notice button", () => answered("cookies"));
onAdd((cart) => {
  $("#count").textContent = cart.count;
  new Notyf({ position: { x: "center", y: "top" } }).success("Varan är tillagd");
});
