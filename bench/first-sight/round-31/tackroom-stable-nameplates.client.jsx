import { Notyf } from "notyf";
import "notyf/notyf.min.css";
import { $, answered, on, post } from "../kit/browser.js";

const notyf = new Notyf();
window.cookieconsent.initialise({
  palette: { popup: { background: "#243" }, button: { background: "#fd6" } },
  showLink: false,
  onStatusChange: () => answered("cookies"),
});

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#count").textContent = (await post(form.action, form)).count;
    notyf.success("Added to your basket");
  } catch {
    notyf.error("Please complete the engraving");
  }
});
