import { Modal } from "bootstrap";
import { $, answered, on } from "../kit/browser.js";

const gate = new Modal($("#edad"));
if (!sessionStorage.edad) gate.show();
on("submit", "#edad form", (_, event) => {
  event.preventDefault();
  sessionStorage.edad = 1;
  answered("age");
  gate.hide();
});
