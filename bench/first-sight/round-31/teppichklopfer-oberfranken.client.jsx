import { Offcanvas } from "bootstrap";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#minicart .offcanvas-body").innerHTML = await post(form.action, form);
  Offcanvas.getOrCreateInstance($("#minicart")).show();
});
