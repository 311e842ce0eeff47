import "choices.js/public/assets/styles/choices.css";
import "toastify-js/src/toastify.css";
import Choices from "choices.js";
import Toastify from "toastify-js";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#tyyppi")) new Choices("#tyyppi");
onAdd(
  ({ count }) => {
    $("#count").textContent = count;
    Toastify({ text: "Tuote lisätty – avaa ostoskori", destination: "/ostoskori", duration: 6000 }).showToast();
  },
  () => Toastify({ text: "Valitse tyyppi" }).showToast(),
);
